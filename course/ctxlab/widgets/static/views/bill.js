import { chart } from "../chart.js";
import { h, plain } from "../dom.js";
import { bars, card, table, tabs, tiles } from "../parts.js";

export const start = () => ({ chart: "each" });

export function draw(ctx) {
  const { data, state } = ctx;
  const { words } = data;
  const choices = ["each", "running"].map((id) => ({ id, label: words[id] }));
  return [
    tiles(data.tiles),
    h(
      "div.stack",
      tabs(choices, state.chart, (id) => ctx.update({ chart: id }), ctx.frame.title),
      h("div", { role: "tabpanel", "aria-label": words[state.chart] }, chart(data[state.chart], { height: "13em" })),
    ),
    h("div.cols", card(words.parts, bars(data.parts)), card(words.caches, bars(data.caches))),
    h("div.misses", table({ ...data.misses, numeric: [2, 3] })),
    h(
      "div.prices",
      table({ ...data.prices, numeric: [1, 2, 3, 4, 5] }),
      data.sources.map(({ title, date, source }) => h("p.muted.small", [title, date, ...source].map((part, i) => [i > 0 && " · ", plain(part)]))),
    ),
  ];
}
