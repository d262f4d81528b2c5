// Play, step and scrub through state.at, from 0 to count - 1. It needs no Python.
import { slider } from "./controls.js";
import { h } from "./dom.js";
import { button } from "./parts.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const CALM_INTERVAL_MS = 1000;
const RUN_MS = 20000;
const running = new WeakMap();

export function player(ctx, { count, label, interval }) {
  const { ui } = ctx;
  const last = Math.max(0, count - 1);
  const at = Math.min(ctx.state.at ?? 0, last);
  const { playing } = ctx.state;
  const pace = interval ?? Math.min(700, Math.max(40, RUN_MS / count));
  const go = (to) => ctx.update({ at: Math.max(0, Math.min(last, to)), playing: false });
  const toggle = () => ctx.update(playing ? { playing: false } : { playing: true, at: at === last ? 0 : at });

  if (playing) {
    const stride = CALM.matches ? Math.ceil(CALM_INTERVAL_MS / pace) : 1;
    const advance = () => {
      if (!ctx.alive || !ctx.state.playing) return;
      const to = Math.min(last, at + stride);
      ctx.update({ at: to, playing: to < last });
    };
    clearTimeout(running.get(ctx));
    running.set(ctx, setTimeout(advance, pace * stride));
  }

  // aria-disabled, since a disabled button would drop the keyboard focus.
  const step = (name, to, stuck) =>
    button(null, () => go(to), { key: name, icon: name, class: "round", "aria-label": ui[name], title: ui[name], "aria-disabled": stuck });
  const verb = playing ? "pause" : "play";
  return h(
    "div.player",
    button(null, toggle, { key: "play", icon: verb, primary: true, class: "round", "aria-label": ui[verb], title: ui[verb] }),
    step("back", at - 1, at === 0),
    step("forward", at + 1, at === last),
    slider(at, last, label, go, { "aria-label": ui.position }),
    label && h("span.player-label.num", label),
  );
}
