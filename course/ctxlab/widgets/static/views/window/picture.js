// Draws what panels/window/picture.py describes, at one entry of it.
import { chart } from "../../chart.js";
import { code, h, plain } from "../../dom.js";
import { color, percent, swatch } from "../../parts.js";
import { player } from "../../player.js";

const TONES = { mistake: "bad", rework: "bad", stop: "bad", compact: "good", clear: "good", rewind: "good" };

export const textAt = (p, column, at) => p.strings[p.columns[column][at]];
export const toneAt = (p, at) => TONES[textAt(p, "kind", at)];
export const placeIn = (ctx, p) => Math.min(ctx.state.at ?? 0, p.count - 1);

/** A square is filled from the bottom with the layers that fall in it, so that small ones show at their true size. */
function square(p, edges, index) {
  const stops = [];
  let from = 0;
  for (const [layer, edge] of edges.entries()) {
    const to = Math.min(1, edge * p.cells - index);
    if (to <= from) continue;
    stops.push(`${color(p.layers[layer].color)} ${percent(from)} ${percent(to)}`);
    from = to;
  }
  const fill = stops.length ? `linear-gradient(to top, ${stops.join()}, transparent 0)` : null;
  return h("i", { class: { reserved: index >= Math.round(p.limit * p.cells) }, style: { "--fill": fill } });
}

export function gauge(p, at) {
  const edges = p.chart.series.map((one) => one.y[at]);
  const entry = (name, label, size, idle) => h("li", { class: { idle } }, swatch(name), h("span", label), h("b.num", size));
  const used = textAt(p, "used", at);
  return h(
    "div.gauge",
    h(
      "p.gauge-total",
      h("b.num", used),
      h("span.muted", p.words.of),
      h("span.gauge-share.num", { class: { warn: edges.at(-1) > 0.85 * p.limit } }, textAt(p, "share", at)),
    ),
    h(
      "div.gauge-map",
      h(
        "div.gauge-grid",
        { role: "img", "aria-label": `${used} ${p.words.of}` },
        Array.from({ length: p.cells }, (_, index) => square(p, edges, index)),
      ),
      h("p.muted.small", p.words.cell),
    ),
    h(
      "ul.gauge-key",
      p.layers.map((one) => entry(one.color, one.label, p.strings[one.size[at]], p.strings[one.size[at]] === "0")),
      entry("free", p.words.free, textAt(p, "free", at)),
      p.words.reserve && entry("reserve", p.words.reserve, textAt(p, "reserve", at)),
    ),
    bill(p, at),
  );
}

export function timeline(ctx, p) {
  if (p.count < 2) return null;
  const here = p.x[placeIn(ctx, p)];
  const onPick = (share) => ctx.update({ at: Math.round(share * (p.count - 1)), playing: false });
  const series = p.chart.series.map((one) => ({ ...one, x: p.x }));
  return chart({ ...p.chart, series }, { cursor: here, upTo: here, onPick, height: "9em", legend: false });
}

export const transport = (ctx, p) => p.count > 1 && player(ctx, { count: p.count, label: textAt(p, "position", placeIn(ctx, p)) });

export function caption(p, at, quiet) {
  const [name, said, remark, growth] = ["name", "said", "remark", "growth"].map((column) => textAt(p, column, at));
  return h(
    "div.caption",
    { class: toneAt(p, at), "aria-live": quiet ? "off" : "polite" },
    h("p.caption-head", h("b", textAt(p, "what", at)), growth && h("b.caption-growth.num", growth)),
    h("p.caption-text", name && code(name), " ", remark ? h("span", remark) : said && plain(said)),
  );
}

/** Nothing when the picture has no prices. */
function bill(p, at) {
  const one = (name) => h("div", { class: name }, h("dt", p.words[name]), h("dd.num", textAt(p, name, at)));
  return p.columns.cost && h("dl.gauge-bill", one("cost"), one("uncached_cost"));
}
