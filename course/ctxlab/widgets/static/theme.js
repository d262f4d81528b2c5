// Light or dark, as the page around the widget has it. A style sheet in a shadow root cannot see that far.
const SYSTEM = matchMedia("(prefers-color-scheme: dark)");

function isDark() {
  const { dataset, classList } = document.body;
  if (dataset.ctxTheme === "auto") return SYSTEM.matches;
  return dataset.jpThemeLight === "false" || dataset.mdColorScheme === "slate" || classList.contains("vscode-dark");
}

/** Keeps `data-theme` on `element` up to date. Returns the function that stops it. */
export function followTheme(element) {
  const apply = () => (element.dataset.theme = isDark() ? "dark" : "light");
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  SYSTEM.addEventListener("change", apply);
  apply();
  return () => {
    observer.disconnect();
    SYSTEM.removeEventListener("change", apply);
  };
}
