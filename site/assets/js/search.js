// Search within the page's language. MiniSearch indexes and ranks; terms.js says what a word is.
import { MiniSearch } from "../vendor/minisearch.js";
import { element, fetchJson, lang, root, showStatus, words } from "./page.js";
import { indexTerms, normalise, queryTerms } from "./terms.js";

const SHOWN = 12;
const AROUND = 60;

export async function startSearch(dialog) {
  const [input, status, list] = ["input", ".course-status", "ol"].map((selector) => dialog.querySelector(selector));
  const sections = await fetchJson(`assets/search/${lang}.json`);
  const index = new MiniSearch({ fields: ["title", "text"], tokenize: indexTerms, processTerm: (term) => term });
  index.addAll(sections.map((section, id) => ({ id, ...section })));

  const show = () => {
    const groups = queryTerms(input.value);
    const hits = groups.length ? find(index, groups) : [];
    list.replaceChildren(...hits.slice(0, SHOWN).map((hit) => result(sections[hit.id], groups.flat())));
    showStatus(status, groups.length && !hits.length ? words.nothingFound : "");
  };
  input.oninput = show;
  list.onclick = () => dialog.close();
  dialog.onkeydown = (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter" && event.target === input && !event.isComposing) stops[1]?.click();
    if (!step || event.isComposing) return;
    event.preventDefault();
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  };
  show();
}

function find(index, groups) {
  // The word as typed may be unfinished.
  const anyReading = ([typed, ...others]) => ({
    combineWith: "OR",
    queries: [{ queries: [typed], prefix: typed.length > 2 }, ...others],
  });
  return index.search({ combineWith: "AND", queries: groups.map(anyReading) }, { tokenize: (term) => [term], boost: { title: 4 } });
}

function result({ url, page, title, text }, terms) {
  const heading = element("strong", {}, ...marked(title, terms));
  const where = page === title ? [] : [element("small", {}, ...marked(page, []))];
  return element("li", {}, element("a", { href: new URL(url, root) }, ...where, heading, element("span", {}, ...marked(excerpt(text, terms), terms))));
}

// Where each term occurs in `text`, as a flag per character. Normalising can change lengths, hence the map back.
function matches(characters, terms) {
  const forms = characters.map(normalise);
  const owners = forms.flatMap((form, index) => Array(form.length).fill(index));
  const flat = forms.join("");
  const found = characters.map(() => false);
  for (const term of terms) {
    for (let at = flat.indexOf(term); at >= 0; at = flat.indexOf(term, at + 1)) found.fill(true, owners[at], owners[at + term.length - 1] + 1);
  }
  return found;
}

function excerpt(text, terms) {
  const characters = [...text];
  const start = Math.max(0, matches(characters, terms).indexOf(true) - AROUND);
  const end = start + 3 * AROUND;
  const cut = characters.slice(start, end).join("");
  return (start ? `…${cut.replace(/^\S{0,12} /, "")}` : cut) + (end < characters.length ? "…" : "");
}

// Commands and paths keep their own direction in a right-to-left line.
function marked(text, terms) {
  return text.split(/((?:[/@.-]+|\b)[A-Za-z][\w./-]*\w)/).map((part, index) => {
    const characters = [...part];
    const found = matches(characters, terms);
    const runs = [];
    characters.forEach((character, at) => (at && found[at] === found[at - 1] ? (runs.at(-1).text += character) : runs.push({ text: character, hit: found[at] })));
    const isolated = index % 2 && /^\W/.test(part);
    return element(isolated ? "bdi" : "span", isolated ? { dir: "ltr" } : {}, ...runs.map((run) => (run.hit ? element("mark", {}, run.text) : run.text)));
  });
}
