import { h } from "../dom.js";
import { card, chip, icon, note, tiles, track } from "../parts.js";

export function draw(ctx) {
  const { data } = ctx;
  const arrangement = ctx.control("sample");
  return [
    arrangement && h("div.ctx-controls", arrangement),
    tiles(data.tiles),
    data.groups.map((group) => card(group.title, h("ul.loaded", group.items.map(row)))),
    note("", data.notes.map((text) => h("p", text))),
    h("p.muted.small", data.counted),
  ];
}

const row = (item) =>
  h(
    "li",
    h("span.loaded-name", item.label, h("small.muted", item.kind)),
    h("b.num", item.value),
    track(item),
    h(
      "span.loaded-fate.small",
      item.fate && h("span", { class: item.survives ? "stays" : "goes" }, icon(item.survives ? "check" : "restart"), item.fate),
      item.flag && chip(item.flag, "warn"),
    ),
  );
