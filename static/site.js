// How index.html loads: the runtime comes from the server, and the first move's Python is in the page.
import { boot, parsed, playable, preload, refusePyodide, runtime, start } from "./boot.js";
import { fill, pyodideCache } from "./caches.js";
import { parameter } from "./host.js";

const SETTLE_MS = 500;

async function load() {
  if (runtime === "pyodide" && origin === "null") return refusePyodide("this frame is sandboxed");
  preload();
  await parsed;
  await start(JSON.parse(document.getElementById("carried").textContent));
}

async function keepForOffline() {
  if (window !== top || parameter("embed") !== undefined) return;
  try {
    const workers = navigator.serviceWorker;
    const pyodide = runtime === "pyodide" && pyodideCache(SITE.runtimeFolder);
    if (pyodide) await caches.open(pyodide); // a worker that finds it fills it, in this release and the next
    // With no connection `register` can fail, and old releases are still to be deleted.
    workers.controller?.postMessage(document.documentElement.dataset.release);
    const { active } = await workers.register("sw.js");
    if (active && pyodide) await fill(pyodide, SITE.pyodideFiles);
  } catch {
    // No connection, no https or no storage. The game plays on, and the next visit tries again.
  }
}

if (location.protocol === "file:") {
  location.replace(`surefoot.html${location.search}${location.hash}`);
} else {
  boot(load);
  playable.then(() => setTimeout(keepForOffline, SETTLE_MS));
}
