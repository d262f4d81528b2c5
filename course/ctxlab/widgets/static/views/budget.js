import { chart } from "../chart.js";
import { toggled } from "../controls.js";
import { h } from "../dom.js";
import { icon, tiles } from "../parts.js";

function lever(ctx, card) {
  const { levers, mcp } = ctx.values;
  const { words } = ctx.data;
  const on = card.input === "mcp" ? mcp === card.id : levers.includes(card.id);
  const toggle = () => {
    if (card.input === "mcp") ctx.set({ mcp: on ? "preloaded" : card.id });
    else ctx.set({ levers: toggled(levers, card.id) });
  };
  const side = (name, tone) =>
    h(
      "div.side",
      { class: tone },
      h("p.side-title", words[name]),
      card[name].length ? card[name].map(({ label, value }) => h("p", h("span", label), h("b.num", value))) : h("p.muted", words.nothing),
    );
  return h(
    "li.lever",
    { key: card.id, class: { on } },
    h("button", { type: "button", "aria-pressed": on, "data-lever": card.id, disabled: !ctx.live, onclick: toggle }, h("span.tick", on && icon("check")), h("b", card.label)),
    h("p.muted.small", card.trade),
    h("div.sides", side("saves", "good"), side("costs", "warn")),
  );
}

export function draw(ctx) {
  const { data } = ctx;
  return [
    h("div.outcome", { "aria-live": "polite" }, tiles(data.tiles)),
    chart(data.chart, { height: "10em" }),
    h("ul.levers", data.cards.map((card) => lever(ctx, card))),
    h("p.muted.small", data.words.method),
  ];
}
