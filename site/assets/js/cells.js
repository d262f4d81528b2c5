// Code cells: edit, run in the reader's own Python, and show what came back.
import { element, message, showStatus, words } from "./page.js";
import { forReader } from "./python.js";

const cells = [];

export class Cell {
  #editor;
  #running;

  // `onChange(code)` hears the reader's edits; `onResult(outputs, code)` each run that finishes.
  constructor(node, { then, onChange, onResult } = {}) {
    this.node = node;
    this.code = this.original = node.dataset.code;
    Object.assign(this, { then, onChange, onResult, status: node.querySelector(":scope > .course-status") });
    cells.push(this);
    this.#on("run", () => this.run());
    this.#on("stop", () => this.#running?.abort());
    this.#on("edit", async () => (await this.editor()).focus());
    this.#on("reset", () => this.reset());
    if (this.#button("edit")) {
      node.querySelector("pre").onclick = () => getSelection().isCollapsed && this.#button("edit").click();
    }
  }

  #button = (name) => this.node.querySelector(`:scope > .course-box [data-do=${name}]`);

  #on(name, action) {
    const button = this.#button(name);
    if (button) Object.assign(button, { onclick: action, disabled: false });
  }

  editor() {
    return (this.#editor ??= import("./editor.js").then(({ edit }) => {
      this.node.classList.add("is-editable");
      return edit(this.node.querySelector(".course-code"), this.code, {
        wrap: this.node.matches(".is-text *"),
        onChange: (code) => {
          this.code = code;
          this.onChange?.(code);
          // Whoever types will run: the download can happen meanwhile.
          forReader.start();
        },
        onRun: () => this.run(),
        onTooLong: () => showStatus(this.status, words.tooLong, { tone: "bad" }),
      });
    }));
  }

  setCode(code) {
    this.code = code;
    this.#editor?.then((editor) => editor.replace(this.code));
  }

  reset() {
    if (this.code === this.original || (this.onChange && !confirm(words.confirmReset))) return;
    this.setCode(this.original);
    this.onChange?.(this.original);
  }

  async run() {
    if (this.#running) return;
    this.#running = new AbortController();
    this.node.ariaBusy = "true";
    const { code, then } = this;
    const earlier = cells.slice(0, cells.indexOf(this)).map((cell) => cell.code);
    const say = (text, share) => showStatus(this.status, text || words.running, { share });
    say();
    const { outputs, error } = await forReader.ask({ method: "run", earlier, code, then }, { say, signal: this.#running.signal });
    const hadFocus = document.activeElement === this.#button("stop");
    showStatus(this.status, error, { tone: "bad" });
    try {
      await showOutputs(this.node.querySelector(":scope > .course-output"), outputs ?? []);
      if (outputs) this.onResult?.(outputs, code);
    } finally {
      this.node.ariaBusy = "false";
      this.#running = undefined;
      if (hadFocus) this.#button("run").focus();
    }
  }
}

async function showOutputs(place, outputs) {
  const nodes = outputs.map((output) => {
    if (output.kind === "text") return element("pre", { className: "course-printed", tabIndex: 0 }, output.text);
    if (output.kind === "error") return element("div", { className: "course-error", role: "alert" }, ...message(output.text));
    // Markup from the package, which escapes what it quotes.
    if (output.kind === "html") return element("div", { className: "course-shown", role: "status", innerHTML: output.html });
    return element("div", { className: "course-widget" });
  });
  place.replaceChildren(...nodes);
  // A check's text links to a lesson as a notebook would.
  for (const link of place.querySelectorAll("a[href$='.ipynb']")) link.href = `../../lessons/${link.href.match(/([^/]*)\.ipynb$/)[1]}/`;
  for (const [index, { frame }] of outputs.entries()) {
    if (frame) await (await import("./widgets.js")).showFrame(nodes[index], frame);
  }
}
