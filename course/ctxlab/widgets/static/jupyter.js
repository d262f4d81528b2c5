// The anywidget module. jupyter.py puts unpack.js in front of it.
const PATIENCE_MS = 5000;
const KEY_S = 83;
const KEY_DOWN = 40;

// A widget keeps its keys from the notebook, except the two that a reader presses without thinking where the focus is.
function passToNotebook(event) {
  const cell = event.currentTarget.closest(".jp-Cell");
  const press = (keys) => cell.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...keys }));
  const { ctrlKey, metaKey, shiftKey, altKey, key, keyCode } = event;
  if (!cell || altKey) return;
  // By keyCode, as JupyterLab reads it: with an Arabic or Hebrew layout `key` is not "s".
  if ((ctrlKey || metaKey) && !shiftKey && keyCode === KEY_S) {
    press({ ctrlKey, metaKey, key, keyCode });
  } else if (shiftKey && key === "Enter" && event.composedPath()[0].localName !== "textarea") {
    // Only go on: running this cell again would throw away what the reader has done in the widget.
    cell.focus({ preventScroll: true });
    press({ key: "ArrowDown", keyCode: KEY_DOWN });
  } else return;
  event.preventDefault();
}

async function render({ model, el }) {
  const frame = model.get("frame");
  const waiting = new Map();
  const receive = ({ id, reply }) => waiting.get(id)?.(reply);
  const compute = (inputs, say) =>
    new Promise((resolve) => {
      // One model can have several views, which all hear every reply.
      const id = String(Math.random());
      const timer = setTimeout(() => say(frame.ui.waiting), PATIENCE_MS);
      waiting.set(id, (reply) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(reply);
      });
      try {
        model.send({ id, inputs });
      } catch {
        // The kernel that made this widget is gone, and its channel with it.
        receive({ id, reply: { error: frame.ui.restarted } });
      }
    });
  model.on("msg:custom", receive);
  el.addEventListener("keydown", passToNotebook, { capture: true });
  const { mount, view } = await unpack(model.get("bundle"));
  const widget = await mount(el.appendChild(document.createElement("div")), { view, frame, compute });
  return () => {
    model.off("msg:custom", receive);
    widget.destroy();
  };
}

export default { render };
