// What the build tells every script about this page, and the two ways in which they add text to it.
export const { lang, words, timeLimit, root: rootPath } = JSON.parse(document.getElementById("course-page").textContent);
export const root = new URL(rootPath, location.href);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// A message as nodes, with its `backticks` as code. Never HTML.
export const message = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

export function showStatus(place, text = "", { tone = "", share } = {}) {
  place.dataset.tone = tone;
  // Screen readers announce the sentence once, however often the bar moves.
  if (place.textContent !== text.replaceAll("`", "")) place.replaceChildren(...(text ? message(text) : []));
  if (share == null) return place.querySelector("progress")?.remove();
  const bar = place.querySelector("progress") ?? place.appendChild(element("progress", { ariaLabel: text }));
  bar.value = share;
}

export async function fetchJson(path) {
  const response = await fetch(new URL(path, root));
  if (!response.ok) throw new Error(`${response.status} ${path}`);
  return response.json();
}
