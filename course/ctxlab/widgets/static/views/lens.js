import { field } from "../controls.js";
import { code, h, plain, verbatim } from "../dom.js";
import { percent, tabs, tiles, track } from "../parts.js";

const TINTS = 5;
const tint = (token) => `var(--tint-${token % TINTS})`;

export const start = ({ values }) => ({ view: values.view, encoding: values.encoding, display: "inline" });

export function draw(ctx) {
  const { words } = ctx.data;
  const { view } = ctx.state;
  const sample = ctx.control("sample");
  // Drawn in one tab, and kept out of the top bar in the other.
  const box = ctx.control("text") && textBox(ctx);
  return [
    tabs(["text", "languages"].map((id) => ({ id, label: words[id] })), view, (id) => ctx.update({ view: id })),
    view === "text" ? anyText(ctx, sample, box) : languages(ctx, sample),
    h("p.muted.small", words.caveat),
  ];
}

// Until the reader types, the box holds the example. Once emptied, it stays empty.
function textBox(ctx) {
  const shown = ctx.inputs.text ?? ctx.data.example;
  return field({ ...ctx.spec("text"), placeholder: ctx.data.example }, shown, (text) => ctx.set({ text }));
}

const chooser = (ctx, key, options) =>
  field({ kind: "choice", label: ctx.data.words[key], options }, ctx.state[key], (value) => ctx.update({ [key]: value }));

function anyText(ctx, sample, box) {
  const { words, readings, sizes, dir, cut } = ctx.data;
  const inline = ctx.state.display === "inline";
  const reading = (one) =>
    h(
      "div.card.stack.reading",
      h("div.reading-head", h("b.count", one.count), h("span.muted.small", one.density)),
      h("p.small", one.name, " ", h("span.muted", one.age)),
      inline ? inText(one.runs, dir) : oneByOne(one.listed, dir),
    );
  return [
    h("div.ctx-controls", sample, chooser(ctx, "display", ["inline", "listed"].map((value) => ({ value, label: words[value] }))), box),
    tiles(sizes),
    h("div.cols", readings.map(reading)),
    h("p.small", inline ? words.key : [words.key_listed, " ", words.key_bytes], cut && [" ", cut]),
  ];
}

function languages(ctx, sample) {
  const { words, compared } = ctx.data;
  const row = (one) =>
    h(
      "li.language",
      h(
        "div.language-head",
        h("p.language-name", h("b", one.label), h("b.num.premium", one.premium)),
        track(one),
        h("p.muted.small", one.count),
      ),
      inText(one.runs, one.dir, one.lang),
    );
  return [
    h("div.ctx-controls", sample, chooser(ctx, "encoding", Object.keys(compared).map((value) => ({ value, label: value })))),
    h("ul.languages", compared[ctx.state.encoding].map(row)),
    h("p.small", words.key, " ", words.premium),
  ];
}

// Inline spans with no box of their own, so that Arabic letters stay joined and mixed text keeps its order.
function inText(runs, dir, lang) {
  const run = ([text, first, count]) => {
    const stripes = Array.from({ length: count }, (_, i) => `${tint(first + i)} ${percent(i / count)} ${percent((i + 1) / count)}`);
    const background = count > 1 ? `linear-gradient(var(--onward), ${stripes})` : tint(first);
    return h("span.token", { class: { split: count > 1 }, style: { background } }, verbatim(text));
  };
  return h("p.tokens", { dir, lang, "data-sample": true }, runs.map(run));
}

const oneByOne = (listed, dir) =>
  h(
    "ol.listed",
    { dir, "data-sample": true },
    listed.map(({ id, parts }, i) =>
      h("li", h("span.piece", { style: { background: tint(i) } }, parts.map(([text, stray]) => (stray ? code(text) : plain(text)))), h("small.num", id)),
    ),
  );
