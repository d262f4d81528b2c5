import { h } from "../dom.js";
import { tabs } from "../parts.js";
import { additions } from "./window/additions.js";
import { messages, mistakes, stores } from "./window/details.js";
import { caption, gauge, placeIn, timeline, transport } from "./window/picture.js";

const TABS = { messages, stores, mistakes };

const opening = ({ data: { picture }, values }) => ({ start: 0, peak: picture.peak, end: picture.count - 1 })[values.start];

export const start = (frame) => ({ at: opening(frame), playing: false, tab: frame.values.tab, follow: null });

export function refresh(state, frame, previous) {
  if (["scenario", "requests"].some((name) => frame.values[name] !== previous.values[name])) {
    return { at: opening(frame), playing: false, follow: null };
  }
  const resized = JSON.stringify(frame.values.events) !== JSON.stringify(previous.values.events);
  return { at: (resized ? frame.data.added[state.follow] : null) ?? Math.min(state.at, frame.data.picture.count - 1) };
}

export function draw(ctx) {
  const { data, state } = ctx;
  const p = data.picture;
  const at = placeIn(ctx, p);
  const top = [gauge(p, at), transport(ctx, p), caption(p, at, state.playing), timeline(ctx, p)];
  const choices = Object.keys(TABS).map((id) => ({ id, label: [data.words[id], id === "mistakes" && data.mistakes.length > 0 && h("span.fault-mark")] }));
  return [
    h("div.scene.stack", top),
    additions(ctx, at),
    h(
      "div.stack",
      tabs(choices, state.tab, (tab) => ctx.update({ tab }), ctx.frame.title),
      h("div", { role: "tabpanel", "aria-label": data.words[state.tab] }, TABS[state.tab](ctx, at)),
    ),
  ];
}
