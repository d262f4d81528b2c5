// What every widget has around its view: title, controls, messages, and the folds underneath.
import { field, hasField } from "./controls.js";
import { h } from "./dom.js";
import { badge, button, note } from "./parts.js";

export function shell(view, ctx, status) {
  const { frame, ui } = ctx;
  const placed = new Set();
  ctx.control = (name) => {
    if (!ctx.exposed(name)) return null;
    placed.add(name);
    return field(ctx.spec(name), ctx.values[name], (value) => ctx.set({ [name]: value }));
  };
  const body = view.draw(ctx);
  const controls = (place) => {
    const left = frame.controls.filter((spec) => spec.place === place && hasField(spec) && !placed.has(spec.name));
    return ctx.live && left.length > 0 && h("div.ctx-controls", left.map((spec) => ctx.control(spec.name)));
  };
  const [bar, more, assumptions] = ["bar", "more", "assumptions"].map(controls);
  const kinds = frame.badges.map((one) => h("li", badge(one), h("span", one.detail)));
  const distinct = new Map(frame.badges.map((one) => [one.kind, one]));
  const folds = [
    more && fold("more", ui.more, more),
    assumptions && fold("assumptions", ui.assumptions, h("p.muted.small", ui.assumptions_help), assumptions),
    kinds.length > 0 && fold("kinds", ui.kinds, h("ul.ctx-kinds", kinds)),
  ].filter(Boolean);
  return [
    h(
      "div.ctx-head",
      h("p.ctx-title", frame.title),
      h("span.ctx-badges", [...distinct.values()].map(badge)),
      ctx.changed && button(ui.reset, ctx.reset, { icon: "restart", class: "quiet" }),
    ),
    bar,
    h(
      "div.ctx-status",
      { role: "status" },
      ctx.busy && h("div.ctx-working", h("span.sr", ui.busy)),
      status.progress && note("accent", status.progress, status.share != null && progress(status)),
    ),
    status.error && h("div.ctx-error", { role: "alert" }, note("bad", status.error)),
    h("div.ctx-body.stack", body),
    folds.length > 0 && h("div.ctx-folds", folds),
  ];
}

const progress = (status) => h("progress", { value: status.share, "aria-label": status.progress });

const fold = (key, title, ...content) => h(`details.fold.${key}`, { key }, h("summary", title), h("div.stack", content));
