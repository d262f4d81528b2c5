// The three tabs under the picture.
import { code, h, plain, verbatim } from "../../dom.js";
import { button, card, chip, color, note, percent } from "../../parts.js";
import { textAt, toneAt } from "./picture.js";

const RECENT = 6;

export function messages({ data }, at) {
  const { picture: p, messages: m, words } = data;
  const row = (step) => {
    const [kind, said, growth, remark] = ["kind", "said", "growth", "remark"].map((column) => textAt(p, column, step));
    const line = m.strings[m.line[step]];
    const gone = m.gone[step] > 0 && m.gone[step] <= at;
    const mark = { prompt: ">", reply: "●" }[kind];
    const shown = mark
      ? h("span.spoken", { class: kind }, verbatim(`${mark} `), plain(said || "…"))
      : line.trim() ? code(line) : h("i.muted", words.unseen);
    return h(
      "li",
      { key: step, class: { now: step === at, gone } },
      h("div.seen", shown),
      h(
        "div.sent",
        { class: toneAt(p, step) },
        h("p", h("span", gone ? words.gone : textAt(p, "what", step)), growth && h("b.num", growth)),
        h("span.sent-bar", { style: { "--c": color(m.strings[m.color[step]]), "inline-size": percent(m.bar[step]) } }),
        remark && !gone && h("small", remark),
      ),
    );
  };
  const first = Math.max(0, at - RECENT + 1);
  return h(
    "ol.exchange",
    h("li.exchange-head", { key: "head" }, h("div.seen", words.terminal), h("div.sent", words.model)),
    Array.from({ length: at - first + 1 }, (_, i) => row(first + i)),
  );
}

export function stores({ data }, at) {
  const { picture: p, stores: s, words } = data;
  const files = s.files.map(({ path, changes }) => ({ path, state: changes.findLast(([step]) => step <= at)[1] }));
  const list = (wanted, marked) =>
    h(
      "ul.files",
      files
        .filter(({ state }) => wanted.includes(state))
        .map(({ path, state }) => h("li", { key: path }, code(path), marked && state === "stale" && chip(words.stale, "bad"))),
    );
  const store = (name, ...content) => card(words[name], h("p.muted.small", words[`${name}_help`]), content);
  return h(
    "div.stores",
    store("disk", list(["in", "out", "stale"])),
    store("history", h("p.tile-value", s.strings[s.history[at]])),
    store("window", h("p.tile-value", textAt(p, "used", at)), list(["in", "stale"], true)),
  );
}

export function mistakes(ctx) {
  const { mistakes: all, words } = ctx.data;
  const one = (mistake) =>
    note(
      "bad",
      h("p.row", h("b", mistake.cause), chip(mistake.when), button(words.go, () => ctx.update({ at: mistake.step, playing: false }), { class: "quiet" })),
      h("p", mistake.what),
      h("p.small", mistake.how),
    );
  return h("div.stack", all.length ? all.map(one) : note("good", words.no_mistakes));
}
