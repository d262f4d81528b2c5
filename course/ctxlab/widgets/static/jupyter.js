// The anywidget module. jupyter.py puts unpack.js in front of it.
const PATIENCE_MS = 5000;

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
      model.send({ id, inputs });
    });
  model.on("msg:custom", receive);
  const { mount, view } = await unpack(model.get("bundle"));
  const widget = await mount(el.appendChild(document.createElement("div")), { view, frame, compute });
  return () => {
    model.off("msg:custom", receive);
    widget.destroy();
  };
}

export default { render };
