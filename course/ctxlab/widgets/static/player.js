// Play, step and scrub through state[key], from 0 to count - 1. It needs no Python.
import { slider } from "./controls.js";
import { h } from "./dom.js";
import { button } from "./parts.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const CALM_INTERVAL_MS = 1000;
const RUN_MS = 20000;
const running = new WeakMap();

export function player(ctx, { count, key = "at", label, interval }) {
  const { ui } = ctx;
  const last = Math.max(0, count - 1);
  const at = Math.min(ctx.state[key] ?? 0, last);
  const playing = ctx.state.playing === key;
  const pace = interval ?? Math.min(700, Math.max(40, RUN_MS / count));
  const go = (to) => ctx.update({ [key]: Math.max(0, Math.min(last, to)), playing: null });
  const toggle = () => ctx.update(playing ? { playing: null } : { playing: key, [key]: at === last ? 0 : at });

  if (playing) {
    const stride = CALM.matches ? Math.ceil(CALM_INTERVAL_MS / pace) : 1;
    const advance = () => {
      if (!ctx.alive || ctx.state.playing !== key) return;
      const to = Math.min(last, at + stride);
      ctx.update({ [key]: to, playing: to < last ? key : null });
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
