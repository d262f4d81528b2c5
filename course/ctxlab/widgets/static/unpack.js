// Loads a view from the texts that assets.bundle() gathers, with each import pointed at a blob URL.
export async function unpack(bundle) {
  // Shared by all widgets on the page, so that each module is evaluated once.
  const known = (globalThis.ctxlabBlobs ??= new Map());
  const urls = {};
  for (const file of bundle.files) {
    let text = file.text;
    for (const [name, path] of Object.entries(file.imports)) text = text.replaceAll(`"${name}"`, `"${urls[path]}"`);
    const type = file.path.endsWith(".css") ? "text/css" : "text/javascript";
    if (!known.has(text)) known.set(text, URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` })));
    urls[file.path] = known.get(text);
  }
  const [{ mount }, view] = await Promise.all([import(urls[bundle.mount]), import(urls[bundle.view])]);
  return { mount, view: { ...view, styles: [urls[bundle.base], urls[bundle.css]] } };
}
