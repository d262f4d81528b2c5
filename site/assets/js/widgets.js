// Brings a widget's static outline to life. The first frame was computed by the build; later ones come from the worker.
import { loadView } from "../widgets/load.js";
import { mount } from "../widgets/mount.js";
import { fetchJson, showStatus, words } from "./page.js";
import { forWidgets } from "./python.js";

const LONGEST_STATE = 30_000;
const STATE = "#state=";

function stateHash({ controls, ...inputs }) {
  const hash = STATE + encodeURIComponent(JSON.stringify(inputs));
  return Object.keys(inputs).length && hash.length <= LONGEST_STATE ? hash : "";
}

export async function showFrame(place, frame, options) {
  const compute = (inputs, say) => forWidgets.ask({ method: "compute", panel: frame.panel, inputs }, { say });
  return mount(place, { view: await loadView(frame.panel), frame, compute, ...options });
}

export async function startWidget(figure) {
  const { panel, frame: path } = figure.dataset;
  const status = figure.querySelector(".course-status");
  const link = figure.querySelector("a.course-open");
  const inSandbox = "sandbox" in figure.dataset;
  let holdsOwnFile = false;
  const onInputs = (inputs) => {
    // What came from a reader's file stays out of addresses, which get copied and remembered.
    const hash = holdsOwnFile ? "" : stateHash(inputs);
    if (link) link.hash = hash;
    if (inSandbox) history.replaceState(null, "", location.pathname + location.search + hash);
  };
  const [frame] = await Promise.all([fetchJson(path), loadView(panel)]);
  const widget = await showFrame(figure.querySelector(".course-view"), frame, { onInputs });
  if (link) link.hash = stateHash(frame.inputs);
  if (inSandbox) followAddress(widget, status);
  acceptFiles(figure, async (files) => {
    const say = (text, share) => showStatus(status, text || words.reading, { share });
    const { inputs, error } = await forWidgets.ask({ method: "read_files", panel }, { files, say });
    showStatus(status, error, { tone: "bad" });
    if (error) return;
    holdsOwnFile = true;
    widget.replace(inputs);
  });
}

// The address is data: parsed here, and validated by the panel in Python.
function followAddress(widget, status) {
  const read = () => {
    if (!location.hash.startsWith(STATE)) return;
    let inputs;
    try {
      if (location.hash.length <= LONGEST_STATE) inputs = JSON.parse(decodeURIComponent(location.hash.slice(STATE.length)));
    } catch {
      // Reported below.
    }
    const readable = inputs?.constructor === Object;
    showStatus(status, readable ? "" : words.badLink, { tone: "bad" });
    if (!readable) return;
    delete inputs.controls;
    widget.replace(inputs);
  };
  addEventListener("hashchange", read);
  read();
}

function acceptFiles(figure, onFiles) {
  const zone = figure.querySelector(".course-drop");
  if (!zone) return;
  const picker = zone.querySelector("input");
  const take = (files) => files.length && onFiles([...files]);
  picker.onchange = () => {
    take(picker.files);
    picker.value = "";
  };
  // The whole widget takes the drop: a near miss would make the browser leave the page and open the file.
  figure.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("is-over");
  };
  figure.ondragleave = () => zone.classList.remove("is-over");
  figure.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("is-over");
    take(event.dataTransfer.files);
  };
  picker.disabled = false;
}
