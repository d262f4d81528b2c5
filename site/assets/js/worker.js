// Hosts Pyodide and the ctxlab package. publishing/runtime.py writes the files; publishing/browser.py answers.
const base = new URL("../python/", import.meta.url);
const PACKAGES = "/course";
const DROPPED = "/dropped";
const at = (path) => new URL(path, base).href;
const plainFetch = fetch;

// Pyodide fetches its own files, so progress is read from a copy of each response.
function reportProgress(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const write = (chunk) => postMessage({ progress: Math.min(1, (received += chunk.length) / total) });
  self.fetch = async (url, options) => {
    const response = await plainFetch(url, options);
    if (!response.ok) {
      // Pyodide would only log this, and wait for ever.
      postMessage({ fatal: `${response.status} ${url}` });
    } else if (files.some((file) => at(file.url) === String(url))) {
      response.clone().body.pipeTo(new WritableStream({ write })).catch((error) => postMessage({ fatal: String(error) }));
    }
    return response;
  };
}

// A file that is downloaded the first time that Python reads it.
function addLazyFile(FS, path, { url, size }) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  let bytes;
  const download = () => {
    postMessage({ progress: null });
    const request = new XMLHttpRequest();
    request.open("GET", at(url), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      // The status is then 0.
    }
    if (request.status !== 200) {
      postMessage({ fatal: `${request.status} ${url}` });
      throw new FS.ErrnoError(29); // EIO
    }
    postMessage({ working: true });
    return new Uint8Array(request.response);
  };
  Object.defineProperties(FS.create(path), { contents: { get: () => (bytes ??= download()) }, usedBytes: { value: size } });
}

const START = `
import sys

class RarelyUsed:
    def find_spec(name, path=None, target=None):
        if name in rare:
            from zipimport import zipimporter
            return zipimporter("/".join(["${PACKAGES}/rarely_used.zip", *name.split(".")[:-1]])).find_spec(name)

sys.meta_path.append(RarelyUsed)
sys.path.append("${PACKAGES}")
sys.dont_write_bytecode = True
from ctxlab.publishing.browser import answer
answer
`;

async function start() {
  const manifest = await (await fetch(at("manifest.json"), { cache: "no-cache" })).json();
  reportProgress([manifest.wasm, manifest.library, manifest.package]);
  const archive = fetch(at(manifest.package.url)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(at(`${manifest.home}pyodide.mjs`));
  const pyodide = await loadPyodide({
    indexURL: at(manifest.home),
    stdLibURL: at(manifest.library.url),
    lockFileContents: manifest.lock,
    packageBaseUrl: at(manifest.home),
  });
  pyodide.unpackArchive(await archive, "zip", { extractDir: PACKAGES });
  for (const [name, file] of Object.entries(manifest.lazy)) addLazyFile(pyodide.FS, `${PACKAGES}/${name}`, file);
  pyodide.FS.mkdir(DROPPED);
  return { FS: pyodide.FS, answer: pyodide.runPython(START, { globals: pyodide.toPy({ rare: manifest.rare }) }) };
}

const ready = start();

onmessage = async ({ data: { request, files } }) => {
  try {
    const { FS, answer } = await ready;
    postMessage({ working: true });
    if (files) {
      // Read in place, piece by piece: a dropped file is never copied or sent anywhere.
      FS.mount(FS.filesystems.WORKERFS, { files }, DROPPED);
      request.paths = files.map((file) => `${DROPPED}/${file.name}`);
    }
    const reply = answer(JSON.stringify(request));
    if (files) FS.unmount(DROPPED);
    postMessage({ reply });
  } catch (error) {
    postMessage({ fatal: String(error) });
  }
};
