// Finds what the page holds and starts it. The first widget goes first: nothing else competes with it for the line.
import { showStatus, words } from "./page.js";
import { load, watch } from "./storage.js";

const all = (selector) => [...document.querySelectorAll(selector)];

function startHeader() {
  const dialog = document.querySelector(".course-search");
  let started;
  const open = () => {
    dialog.showModal();
    started ??= import("./search.js")
      .then(({ startSearch }) => startSearch(dialog))
      .catch(() => {
        started = undefined;
        showStatus(dialog.querySelector(".course-status"), words.offline, { tone: "bad" });
      });
  };
  document.querySelector("[data-do=search]").onclick = open;
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  addEventListener("keydown", (event) => {
    const typing = event.composedPath()[0].closest?.("input, textarea, select, [contenteditable]");
    if (event.key === "/" && !typing && !dialog.open) (event.preventDefault(), open());
  });

  const languages = document.querySelector(".course-languages");
  // A sandbox's state goes along to the other language.
  languages.addEventListener("click", ({ target }) => {
    if (target.href && location.hash.startsWith("#state=")) target.hash = location.hash;
  });
  addEventListener("click", ({ target }) => languages.contains(target) || (languages.open = false));
  languages.addEventListener("keydown", ({ key }) => key === "Escape" && (languages.open = false));
}

function startButtons() {
  for (const button of all("[data-do=print]")) button.onclick = () => print();
  for (const button of all("[data-do=copy]")) {
    // A site served over plain HTTP has no clipboard. The link is in the address bar all the same.
    button.hidden = !navigator.clipboard;
    button.onclick = async () => {
      await navigator.clipboard.writeText(location.href);
      showStatus(button.nextElementSibling, words.copied);
    };
  }
}

function startProgress(meter) {
  const { keys, labels } = JSON.parse(meter.dataset.progress);
  const draw = () => {
    const passed = keys.map((key) => load(key).passed);
    meter.querySelectorAll("i").forEach((dot, index) => dot.classList.toggle("is-passed", passed[index]));
    meter.querySelector("span").textContent = labels[passed.filter(Boolean).length];
  };
  for (const key of keys) watch(key, draw);
}

async function startWidgets(figures) {
  for (const figure of figures) {
    try {
      await (await import("./widgets.js")).startWidget(figure);
    } catch (error) {
      console.error(error);
      showStatus(figure.querySelector(".course-status"), words.offline, { tone: "bad" });
    }
  }
}

async function startCells() {
  if (!document.querySelector(".course-cell, [data-exercise]")) return [];
  const [{ Cell }, exercises] = await Promise.all([import("./cells.js"), import("./exercises.js")]);
  const cells = all(".course-cell").map((node) => (node.dataset.check ? exercises.startAnswer(node) : new Cell(node)));
  all(".course-hints").forEach(exercises.startHints);
  all(".course-written").forEach(exercises.startWritten);
  all(".course-choice").forEach(exercises.startChoice);
  all("[data-do=download]").forEach(exercises.startDownload);
  return cells.filter((cell) => cell.then);
}

startHeader();
startButtons();
all("[data-progress]").forEach(startProgress);
for (const hero of all(".course-window")) import("./hero.js").then(({ startHero }) => startHero(hero));
const figures = all("[data-frame]");
// Up to the first widget that is more than a question.
const first = figures.splice(0, figures.findIndex((figure) => figure.querySelector("a.course-open")) + 1 || 1);
const [answers] = await Promise.all([startCells(), startWidgets(first)]);
await Promise.all([startWidgets(figures), ...answers.map((cell) => cell.editor())]);
document.body.dataset.ready = "";
