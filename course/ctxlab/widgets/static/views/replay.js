import { chart } from "../chart.js";
import { field } from "../controls.js";
import { h, plain } from "../dom.js";
import { bars, card, chip, icon, meter, note, table, tabs, tiles, track } from "../parts.js";
import { caption, gauge, placeIn, timeline, transport } from "./window/picture.js";

const TABS = { window: filling, largest, cache, compactions, advice, what_if: whatIf };

export const start = (frame) => ({ at: frame.data.picture.peak, playing: false, tab: frame.values.tab });

export function refresh(state, frame, previous) {
  const [now, before] = [frame.data.picture, previous.data.picture];
  return now.count === before.count && now.peak === before.peak ? {} : { at: now.peak, playing: false };
}

export function draw(ctx) {
  const { data, state } = ctx;
  const label = data.tabs.find((tab) => tab.id === state.tab).label;
  return [
    tiles(data.tiles),
    tabs(data.tabs, state.tab, (tab) => ctx.update({ tab, playing: false }), ctx.frame.title),
    h("div.stack", { role: "tabpanel", key: state.tab, "aria-label": label }, TABS[state.tab](ctx)),
    data.notes.length > 0 && note("", data.notes.map((text) => h("p", text))),
    data.credit && h("p.muted.small", data.credit),
  ];
}

const remarks = (section) => section.sentences.map((text) => h("p.muted.small", text));

function filling(ctx) {
  const p = ctx.data.picture;
  const at = placeIn(ctx, p);
  return [
    h("div.scene.stack", gauge(p, at), transport(ctx, p), caption(p, at, ctx.state.playing), timeline(ctx, p)),
    remarks(ctx.data.make_up),
  ];
}

function largest({ data }) {
  const row = (item) =>
    h(
      "li",
      h("span.item-name", h("b", item.kind), item.tool, item.typed ? plain(item.text) : item.text),
      h("b.num", item.value),
      track(item),
      h("span.item-place.muted.small", h("span", item.where), h("span", item.carried)),
    );
  return [h("ol.items", data.largest.items.map(row)), remarks(data.largest)];
}

function cache({ data: { bill, misses } }) {
  return [
    card(bill.title, table({ head: bill.head, rows: bill.rows, numeric: [2, 3, 4, 5, 6, 7] }), remarks(bill)),
    card(misses.title, misses.rows.length > 0 && table({ head: misses.head, rows: misses.rows, numeric: [2, 3, 4] }), remarks(misses)),
  ];
}

function compactions({ data: { compactions: section } }) {
  const mark = (typed) => (item) => {
    const fate = item.named ? section.words.named : section.words.dropped;
    return h(
      "li",
      { class: item.named ? "good" : "bad", title: fate },
      icon(item.named ? "check" : "cross"),
      h("span.sr", fate),
      item.text && (typed ? plain(item.text) : item.text),
    );
  };
  const group = (one) =>
    h(
      "div.named",
      h("p.named-head", h("b", one.label), h("span.num", one.value)),
      meter([{ color: "good", share: one.share }]),
      h("ul.fates", one.items.map(mark(one.typed))),
    );
  const each = (one) =>
    card(
      [one.where, " ", one.trigger && chip(one.trigger)],
      h("p.lead", one.change),
      one.opaque ? note("warn", one.opaque) : [h("p.card-title", section.words.named), h("div.cols", one.groups.map(group))],
    );
  return [section.each.map(each), remarks(section)];
}

/** The lesson beside this notebook, or the site's own link to it. A saved page has neither. */
function lessonAddress(slug) {
  if (location.pathname.endsWith(".ipynb")) return new URL(`${slug}.ipynb`, location.href).href;
  return document.querySelector(`a[href*="${slug}"]:not([hreflang], [download])`)?.href;
}

function advice({ data }) {
  const tip = ({ where, text, lesson, slug }) => {
    const href = lessonAddress(slug);
    const link = h(href ? "a" : "span.muted", href ? { href, target: "_blank" } : {}, lesson, " ", `\`${slug}\``);
    return h("li", h("p.tip-head.small", h("b", where), link), h("p", text));
  };
  return h("ol.tips", data.advice.map(tip));
}

function whatIf(ctx) {
  const section = ctx.data.what_if;
  return [
    note("warn", section.sentences),
    ctx.live && h("div.ctx-controls", field(section.slider, ctx.values.at || section.at, (at) => ctx.set({ at }))),
    chart(section.chart, { height: "12em" }),
    card(section.measure, bars(section.bars)),
  ];
}
