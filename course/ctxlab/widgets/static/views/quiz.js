import { h } from "../dom.js";
import { button, chip, icon, note } from "../parts.js";

export const start = () => ({ picked: null, revealed: false });

export function draw(ctx) {
  const { question, options, words } = ctx.data;
  const { picked, revealed } = ctx.state;
  const reveal = () => {
    ctx.update({ revealed: true });
    ctx.focus(".verdict");
  };
  const hide = () => {
    ctx.update(start());
    ctx.focus(".option input");
  };
  const choice = (option, i) =>
    h(
      "label.option",
      { class: { picked: i === picked } },
      h("input", { type: "radio", name: "option", checked: i === picked, onchange: () => ctx.update({ picked: i }) }),
      h("span", option.text),
    );
  const explained = (option, i) =>
    h(
      "li.option.explained",
      { class: { good: option.correct, bad: i === picked && !option.correct } },
      icon(option.correct ? "check" : "cross"),
      h(
        "div",
        h("p.row", h("b", option.text), option.correct && chip(words.correct, "good"), i === picked && chip(words.yours, "accent")),
        h("p.why", option.why),
      ),
    );
  const right = options[picked]?.correct;
  return [
    h("p.lead", { id: "question" }, question),
    revealed
      ? [
          h("div.verdict", note(right ? "good" : "warn", right ? words.right : words.wrong)),
          h("ul.options", options.map(explained)),
          h("div.row", button(words.again, hide, { class: "quiet", icon: "restart" })),
        ]
      : [
          h("div.options", { role: "radiogroup", "aria-labelledby": "question" }, options.map(choice)),
          h("div.row", button(words.reveal, reveal, { primary: true, icon: "eye", disabled: picked === null }), h("span.muted.small", words.choose)),
        ],
  ];
}
