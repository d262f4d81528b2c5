// A reader's work, in localStorage: one record per exercise, the same in every language.
// Format 1: "ctxlab.answer.<lesson>/<exercise>" holds {"format": 1, "text": string, "passed": boolean, "hints": integer}.
// Later formats may add fields but must keep these, so that old work opens and old pages lose nothing.
const PREFIX = "ctxlab.answer.";
export const LONGEST_ANSWER = 100_000;
// What the browser refused to store lasts as long as the page, and still goes into the download.
const unsaved = new Map();

function stored(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key));
    return record?.constructor === Object ? record : {};
  } catch {
    return {};
  }
}

export function load(key) {
  const { text, passed, hints } = stored(key);
  return {
    text: typeof text === "string" && text.length <= LONGEST_ANSWER ? text : undefined,
    passed: passed === true,
    hints: Number.isInteger(hints) && hints > 0 ? hints : 0,
  };
}

// False if the browser would not store it.
export function save(key, changes) {
  const record = { format: 1, ...stored(key), ...changes };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, record);
  }
  dispatchEvent(new CustomEvent("course-saved", { detail: key }));
  return !unsaved.has(key);
}

// Calls `listener` now, and whenever this page or another tab changes the record.
export function watch(key, listener) {
  const tell = () => listener(load(key));
  addEventListener("course-saved", (event) => event.detail === key && tell());
  addEventListener("storage", (event) => event.key === PREFIX + key && tell());
  // A page restored by the Back button has missed those events.
  addEventListener("pageshow", (event) => event.persisted && tell());
  tell();
}
