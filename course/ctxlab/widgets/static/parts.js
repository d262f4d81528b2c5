// Pieces that views share. Labels and values arrive ready to show; shares run from 0 to 1.
import { h } from "./dom.js";

export const color = (name) => `var(--c-${name}, var(--${name}, var(--c-1)))`;
export const percent = (share) => `${(100 * share).toFixed(2)}%`;

const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  restart: "M5 5v5h5M5.5 10a7 7 0 1 1 .3 5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  plus: "M12 5v14M5 12h14",
  warn: "M12 4l9 16H3zM12 10v4M12 17v.1",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.1",
  eye: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  exact: "M5 9h14M5 15h14",
  measured: "M6 19v-7M12 19V5M18 19V9",
  assumed: "M4 13.5c2-5 5.5-5 8-1.5s6 3.5 8-1.5",
};

export const icon = (name) =>
  h("svg.icon", { class: `icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const button = (label, onclick, { primary, icon: name, class: extra, ...attributes } = {}) =>
  h("button.button", { type: "button", class: `${primary ? "primary" : ""} ${extra ?? ""}`.trim(), onclick, ...attributes }, name && icon(name), label);

export const badge = ({ kind, label, detail }) => h("span.badge", { class: kind, title: detail }, icon(kind), label);

export const chip = (text, tone) => h("span.chip", { class: tone }, text);

const TONE_ICONS = { good: "check", bad: "warn", warn: "warn" };

export const note = (tone, ...content) => h("div.note", { class: tone }, icon(TONE_ICONS[tone] ?? "info"), h("div", content));

export const card = (title, ...content) => h("div.card.stack", title && h("p.card-title", title), content);

export const swatch = (name, shape) => h("span.swatch", { class: shape, "data-color": name, style: { "--c": color(name) } });

export const tiles = (items) =>
  h(
    "dl.tiles",
    items.map((item) =>
      h(
        "div.tile",
        { class: item.tone },
        h("dt", item.label),
        h("dd.tile-value", item.value),
        item.note && h("dd.tile-note", item.note),
      ),
    ),
  );

export const legend = (items) =>
  h(
    "ul.legend",
    items.map((item) => h("li", swatch(item.color, item.shape), h("span", item.label), item.value && h("b.num", item.value))),
  );

const fill = (part) =>
  h("span.fill", {
    "data-color": part.color,
    title: part.label,
    style: { "--c": color(part.color ?? "1"), "inline-size": percent(part.share) },
  });

export const track = (...parts) => h("span.bar-track", parts.map((part) => fill({ color: part.color, share: part.share })));

export const bars = (items) =>
  h(
    "ul.bars",
    items.map((item) =>
      h(
        "li",
        { class: { strong: item.strong } },
        h("span.bar-label", item.label, item.note && h("small", item.note)),
        track(...(item.parts ?? [item])),
        h("span.bar-value.num", item.value),
      ),
    ),
  );

export const meter = (parts, { label, marks = [] } = {}) =>
  h(
    "div.meter",
    label ? { role: "img", "aria-label": label } : { "aria-hidden": true },
    h("div.meter-track", parts.map(fill)),
    marks.map((mark) => h("span.meter-mark", { class: { late: mark.at > 0.5 }, style: { "--at": percent(mark.at) } }, h("span", mark.label))),
  );

export function table({ head, rows, caption, numeric = [], strong = [] }) {
  const cell = (tag, scope) => (content, i) => h(tag, { scope, "data-label": head?.[i], class: { num: numeric.includes(i) } }, content);
  const row = (cells, n) =>
    h("tr", { class: { strong: strong.includes(n) } }, cells.map((content, i) => (i ? cell("td") : cell("th", "row"))(content, i)));
  return h(
    "div.scroll",
    { tabindex: 0 },
    h("table", caption && h("caption", caption), head && h("thead", h("tr", head.map(cell("th", "col")))), h("tbody", rows.map(row))),
  );
}

export function tabs(items, selected, onSelect, label) {
  const onkeydown = (event) => {
    const list = event.currentTarget;
    const onward = getComputedStyle(list).direction === "rtl" ? -1 : 1;
    const now = items.findIndex((item) => item.id === selected);
    const to = { ArrowRight: now + onward, ArrowLeft: now - onward, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + items.length) % items.length;
    onSelect(items[index].id);
    list.children[index].focus();
  };
  const tab = ({ id, label: text }) =>
    h("button", { type: "button", role: "tab", "aria-selected": id === selected, tabindex: id === selected ? 0 : -1, onclick: () => onSelect(id) }, text);
  return h("div.tabs", { role: "tablist", "aria-label": label, onkeydown }, items.map(tab));
}

export const bubble = ({ role, who, meta }, ...content) =>
  h("div.bubble", { class: role }, h("div.bubble-head", h("b", who), meta && h("span.num", meta)), h("div", content));
