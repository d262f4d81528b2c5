// Loads a view by URL, for a page that serves this folder.
export async function loadView(name) {
  if (!/^\w+$/.test(name)) throw new Error(`Not the name of a view: ${name}`);
  const url = (path) => new URL(path, import.meta.url).href;
  return { ...(await import(url(`views/${name}.js`))), styles: [url("styles/base.css"), url(`views/${name}.css`)] };
}
