// How the built index.html loads: the runtime and the first move's Python come from the server. The build defines SITE.
import { addScript, boot, missing, parsed, playable, root, runtime, startPyScript } from "./boot.js";
import { fill, pyodideCache } from "./caches.js";
import { fetchJson, gunzip } from "./parts.js";
import { parameter } from "./host.js";

const SETTLE_MS = 500;
const inRuntime = (name) => new URL(SITE.runtimeFolder + name, location.href).href;

/** Ask for the whole runtime at once: round trips, not bytes, dominate a slow link. */
function preload(names) {
  for (const href of names.map(inRuntime)) {
    const kind = /\.m?js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch", crossOrigin: "" };
    document.head.append(Object.assign(document.createElement("link"), kind, { href, onerror: () => missing(href) }));
  }
}

/** The first move's files by their paths. For MicroPython the modules come compiled, end to end in one file. */
async function firstFiles() {
  const address = SITE.packFolder + (runtime === "pyodide" ? "first.json" : "first.bin");
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) {
    missing(address);
    throw new Error(address);
  }
  if (runtime === "pyodide") return response.json();
  const bytes = new Uint8Array(await gunzip(response.body).arrayBuffer());
  let end = 0;
  const modules = Object.entries(SITE.bytecodeSizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
  return { ...Object.fromEntries(modules), ...SITE.companions };
}

async function load() {
  const names = SITE.interpreters[runtime];
  preload(["pyscript.js", ...names]);
  const files = firstFiles();
  await parsed;
  addScript({ interpreter: inRuntime(names[0]), plugins: SITE.plugins }, SITE.main);
  await startPyScript(inRuntime("pyscript.js"), files);
}

async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    const pyodide = runtime === "pyodide" && pyodideCache(SITE.runtimeFolder);
    if (pyodide) await caches.open(pyodide); // a worker that finds it fills it, in this release and the next
    workers.controller?.postMessage(root.dataset.release);
    // To register again would bring back a worker that has just given way.
    const active = workers.controller ?? (await workers.register("sw.js")).active;
    if (active && pyodide) await fill(pyodide, SITE.pyodideFiles);
  } catch {
    // No connection, no https or no storage. The game plays on, and the next visit tries again.
  }
}

if (location.protocol === "file:") {
  location.replace(`surefoot.html${location.search}${location.hash}`);
} else {
  const [script, wasm] = SITE.interpreters.micropython.map(inRuntime);
  const pack = (name) => fetchJson(SITE.packFolder + name);
  const messages = (code) => fetchJson(`${SITE.localeFolder}${code}.json`);
  const lateMessages = (code) => messages(`${code}.late`);
  boot({ ...SITE, pack, messages, lateMessages, micropython: { script, wasm } }, load);
  if (window === top && parameter("embed") === undefined) playable.then(() => setTimeout(keepForOffline, SETTLE_MS));
}
