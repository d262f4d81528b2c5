// Draws what panels/charts.py describes. The plot is a stretched SVG and the labels are HTML, so text keeps its size.
import { h } from "./dom.js";
import { color, legend as drawLegend, percent } from "./parts.js";

const SIZE = 1000;
const px = (share) => (share * SIZE).toFixed(1);
const point = (x, y) => `${px(x)},${px(1 - y)}`;

export function chart(spec, { cursor, upTo, onPick, height, legend = true } = {}) {
  const named = spec.series.filter((one) => one.label);
  const shapes = spec.series.map((one, i) => shape(one, one.stacked ? spec.series[i - 1].y : null));
  const picture = (name, style) =>
    h(`svg.${name}`, { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none", style }, shapes);
  const pick = (event) => {
    if (!(event.buttons & 1)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (event.clientX - box.left) / box.width));
    onPick(getComputedStyle(event.currentTarget).direction === "rtl" ? 1 - share : share);
  };
  const plot = h(
    "div.chart-plot",
    { class: { pickable: onPick }, onpointerdown: onPick && pick, onpointermove: onPick && pick },
    spec.y.ticks.map((tick) => h("span.chart-grid", { style: { "--at": percent(tick.at) } })),
    upTo != null && picture("chart-ahead"),
    picture("chart-shapes", upTo == null ? {} : { "clip-path": `inset(-4px ${percent(1 - upTo)} -4px -4px)` }),
    spec.rules.map((rule) => line("chart-rule", rule, 0.9)),
    spec.marks.map((mark) => line("chart-mark", mark, 0.6)),
    spec.series.map(dots),
    cursor != null && h("span.chart-cursor", { style: { "--at": percent(cursor) } }),
  );
  return h(
    "figure.chart",
    { style: { "--height": height } },
    spec.title && h("figcaption", spec.title),
    h(
      "div.chart-frame",
      { role: "img", "aria-label": spec.title || spec.y.label || spec.x.label },
      spec.y.label && h("div.chart-y-label", spec.y.label),
      axis("chart-y", spec.y),
      plot,
      axis("chart-x", spec.x),
      spec.x.label && h("div.chart-x-label", spec.x.label),
    ),
    legend && named.length > 0 && drawLegend(named.map((one) => ({ ...one, shape: keyShape(one) }))),
  );
}

const keyShape = ({ kind, dashed }) => (kind !== "line" ? null : dashed ? "dashed" : "line");

const axis = (name, { ticks }) =>
  h(
    `div.${name}`,
    { class: { crowded: ticks.length > 6 } },
    ticks.map((tick) => h("span", { style: { "--at": percent(tick.at) } }, h("span", tick.label))),
  );

const line = (name, { at, label, color: tone }, late) =>
  h(`span.${name}`, { class: { late: at > late }, style: { "--at": percent(at), "--c": color(tone) } }, label && h("span", label));

function dots({ x, y, tips, color: name }) {
  const style = (i) => ({ "--x": percent(x[i]), "--y": percent(y[i]), "--c": color(name) });
  return tips.map((tip, i) => h("span.chart-dot", { class: { late: x[i] > 0.5 }, style: style(i) }, h("span.chart-tip", tip)));
}

function shape({ kind, x, y, dashed, color: name }, base) {
  if (!x.length) return null;
  const style = { "--c": color(name) };
  const floor = (i) => base?.[i] ?? 0;
  if (kind === "bars") {
    const half = 0.42 * x.reduce((least, at, i) => (i ? Math.min(least, Math.abs(at - x[i - 1])) : least), 0.15);
    const bar = (at, i) => `M${point(at - half, floor(i))}V${px(1 - y[i])}H${px(at + half)}V${px(1 - floor(i))}z`;
    return h("path.chart-fill", { style, d: x.map(bar).join("") });
  }
  const top = x.map((at, i) => point(at, y[i])).join(" ");
  if (kind !== "area") return h("polyline.chart-line", { class: { dashed }, style, points: top });
  const bottom = x.map((at, i) => point(at, floor(i))).reverse();
  return h("polygon.chart-fill", { style, points: `${top} ${bottom.join(" ")}` });
}
