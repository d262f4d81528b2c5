// Puts a view on a page and keeps it in step with Python. The same for Jupyter, the site and a single file.
import { render } from "./dom.js";
import { shell } from "./shell.js";
import { followTheme } from "./theme.js";

// Inputs can hold a whole session, which is too much to write out at every step of the player.
const texts = new WeakMap();
const written = (inputs) => texts.get(inputs) ?? texts.set(inputs, JSON.stringify(inputs)).get(inputs);

export async function mount(element, { view, frame, compute, onInputs }) {
  const root = await attach(element, view.styles);
  const first = frame;
  let inputs = frame.inputs;
  let state = { ...view.start?.(frame) };
  let status = {};
  let asking = false;
  let latest = null;
  let restarting = false;
  let focusOn = null;
  let alive = true;

  const spec = (name) => frame.controls.find((control) => control.name === name);
  const ctx = {
    live: Boolean(compute),
    get frame() { return frame; },
    get data() { return frame.data; },
    get ui() { return frame.ui; },
    get inputs() { return inputs; },
    get values() { return { ...frame.values, ...inputs }; },
    get state() { return state; },
    get busy() { return asking; },
    get alive() { return alive; },
    get changed() { return written(inputs) !== written(first.inputs); },
    spec,
    exposed: (name) => ctx.live && Boolean(spec(name)),
    update(patch) {
      state = { ...state, ...patch };
      draw();
    },
    set(patch) {
      const dropped = Object.keys(patch).flatMap((name) => spec(name)?.resets ?? []);
      const kept = Object.entries(inputs).filter(([name]) => !dropped.includes(name));
      return replace({ ...Object.fromEntries(kept), ...patch });
    },
    reset() {
      restarting = true;
      ctx.focus(".ctx-title");
      return replace(first.inputs);
    },
    focus(selector) {
      focusOn = selector;
      queueMicrotask(moveFocus);
    },
  };

  function draw() {
    Object.assign(root, { lang: frame.lang, dir: frame.dir, ariaBusy: String(asking) });
    root.dataset.panel = frame.panel;
    render(root, shell(view, ctx, status), frame.dir === "rtl");
    moveFocus();
  }

  function moveFocus() {
    if (!focusOn || asking) return;
    const target = root.querySelector(focusOn);
    focusOn = null;
    if (target && target.tabIndex < 0) target.tabIndex = -1;
    target?.focus();
  }

  function say(progress, share) {
    if (!asking) return;
    status = { progress, share };
    draw();
  }

  async function ask(question) {
    try {
      return await compute(question, say);
    } catch (error) {
      console.error(error);
      return { error: frame.ui.failed };
    }
  }

  async function replace(next, trusted = true) {
    if (!compute) return;
    latest = { inputs: next };
    // Inputs from outside are not drawn before Python has checked them.
    if (trusted) inputs = next;
    const wasAsking = asking;
    asking = true;
    draw();
    if (wasAsking) return;
    let asked, reply;
    while (asked !== latest) reply = await ask((asked = latest).inputs);
    asking = false;
    if (alive) accept(reply);
  }

  function accept(reply) {
    status = { error: reply.error };
    if (reply.error) {
      // What the reader typed stays, to be mended. Anything else goes back to what the picture shows.
      const typed = Object.entries(inputs).filter(([name]) => spec(name)?.kind === "text");
      inputs = { ...frame.inputs, ...Object.fromEntries(typed) };
    } else {
      const previous = frame;
      [frame, inputs] = [reply, reply.inputs];
      state = restarting ? { ...view.start?.(frame) } : { ...state, ...view.refresh?.(state, frame, previous) };
      onInputs?.(inputs);
    }
    restarting = false;
    draw();
  }

  const stopFollowing = followTheme(root);
  draw();
  element.replaceChildren();
  return {
    get frame() { return frame; },
    replace: (next) => replace(next, false),
    destroy() {
      alive = false;
      stopFollowing();
      element.shadowRoot.replaceChildren();
    },
  };
}

async function attach(element, styles) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const fallback = document.createElement("slot");
  const links = styles.map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  const loaded = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
  shadow.replaceChildren(...links, fallback);
  // JupyterLab can render an output before it joins the page, where no style sheet loads.
  if (element.isConnected) await Promise.all(loaded);
  const root = Object.assign(document.createElement("div"), { className: "ctx" });
  fallback.replaceWith(root);
  // Keys pressed here are not the page's shortcuts: in JupyterLab, "d d" would delete the cell.
  element.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("keydown", (event) => event.stopPropagation());
  return root;
}
