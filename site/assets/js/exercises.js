// Exercises: answers kept in storage, checks, hints, and the notebook with the answers filled in.
import { Cell } from "./cells.js";
import { element, fetchJson, showStatus, words } from "./page.js";
import { LONGEST_ANSWER, load, save, watch } from "./storage.js";

function keep(section, changes) {
  const warning = section.querySelector(".course-unsaved");
  showStatus(warning, save(section.dataset.exercise, changes) ? "" : words.notSaved, { tone: "bad" });
}

export function startAnswer(node) {
  const section = node.closest("[data-exercise]");
  const key = section.dataset.exercise;
  const cell = new Cell(node, {
    then: node.dataset.check,
    onChange: (text) => keep(section, { text, passed: false }),
    onResult(outputs, code) {
      const verdict = outputs.findLast((output) => output.metadata?.ctxlab?.exercise === key);
      if (code === cell.code) keep(section, { passed: verdict?.metadata.ctxlab.passed === true });
    },
  });
  watch(key, ({ text = cell.original, passed }) => {
    cell.setCode(text);
    section.classList.toggle("is-passed", passed);
  });
  return cell;
}

export function startHints(list) {
  const section = list.closest("[data-exercise]");
  const key = section.dataset.exercise;
  const button = section.querySelector("[data-do=hint]");
  const hints = [...list.children];
  button.onclick = () => keep(section, { hints: load(key).hints + 1 });
  watch(key, (record) => {
    hints.forEach((hint, index) => (hint.hidden = index >= record.hints));
    button.disabled = record.hints >= hints.length;
  });
}

export function startWritten(area) {
  const section = area.closest("[data-exercise]");
  area.disabled = false;
  area.oninput = () => {
    if (area.value.length > LONGEST_ANSWER) showStatus(section.querySelector(".course-unsaved"), words.tooLong, { tone: "bad" });
    else keep(section, { text: area.value, passed: area.value.trim() !== "" });
  };
  watch(section.dataset.exercise, ({ text = "" }) => text !== area.value && (area.value = text));
}

// Each option's value is the code that a notebook's answer cell would hold.
export function startChoice(group) {
  const section = group.closest("[data-exercise]");
  group.disabled = false;
  group.onchange = (event) => keep(section, { text: event.target.value, passed: true });
  watch(section.dataset.exercise, ({ text }) => {
    for (const option of group.elements) option.checked = option.value === text;
  });
}

export function startDownload(button) {
  button.disabled = false;
  button.onclick = async () => {
    const { notebook: path, lesson } = button.dataset;
    let notebook;
    try {
      notebook = await fetchJson(path);
    } catch {
      return showStatus(button.nextElementSibling, words.offline, { tone: "bad" });
    }
    showStatus(button.nextElementSibling);
    for (const cell of notebook.cells) {
      const { text } = load(`${lesson}/${cell.id}`);
      if (cell.metadata.nbgrader?.solution && text?.trim()) cell.source = text.split(/(?<=\n)/);
    }
    const file = new Blob([JSON.stringify(notebook, null, 1), "\n"], { type: "application/x-ipynb+json" });
    element("a", { href: URL.createObjectURL(file), download: `${lesson}.ipynb` }).click();
  };
}
