// Adding events at the player's position, resizing them and removing them.
import { field } from "../../controls.js";
import { h } from "../../dom.js";
import { button, chip, swatch } from "../../parts.js";
import { textAt } from "./picture.js";

export function additions(ctx, at) {
  if (!ctx.exposed("events")) return null;
  const { data } = ctx;
  const { events } = ctx.values;
  const spec = ctx.spec("events");
  const { fields } = spec.item;
  const change = (next, follow) => {
    ctx.update({ follow, playing: false });
    ctx.set({ events: next });
  };
  const add = (kind) => {
    const later = events.findIndex((one, i) => one.at === data.done[at] && data.added[i] > at);
    const index = later < 0 ? events.length : later;
    change(events.toSpliced(index, 0, { do: kind, at: data.done[at] }), index);
  };
  const offer = ({ value, label }) =>
    button([swatch(data.additions[value].color), label], () => add(value), { "data-add": value, disabled: events.length >= spec.limit });
  const added = (one, i) => {
    const { size, color } = data.additions[one.do];
    const step = data.added[i];
    const { label } = fields.do.options.find(({ value }) => value === one.do);
    const remove = () => {
      change(events.toSpliced(i, 1), null);
      ctx.focus("[data-add]");
    };
    return h(
      "li",
      h("p.row", swatch(color), h("b", label), step === null ? chip(data.words.no_effect, "warn") : step >= 0 && chip(textAt(data.picture, "position", step))),
      size && one[size] ? field(fields[size], one[size], (value) => change(events.with(i, { ...one, [size]: value }), i)) : h("span"),
      button(null, remove, { icon: "cross", class: "round", "aria-label": data.words.remove, title: data.words.remove }),
    );
  };
  return h(
    "div.additions.stack",
    h("p.card-title", spec.label),
    h("div.row", { role: "group", "aria-label": spec.label }, fields.do.options.map(offer)),
    events.length > 0 && h("ul.added", events.map(added)),
  );
}
