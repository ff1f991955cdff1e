// How index.html loads: the runtime comes from the server, and the first move's Python is in the page.
import { boot, parsed, playable, preload, refusePyodide, runtime, start } from "./boot.js";
import { fill, pyodideCache } from "./caches.js";
import { parameter } from "./host.js";

const SETTLE_MS = 500;

async function load() {
  try {
    if (runtime === "pyodide") await indexedDB.databases();
  } catch {
    return refusePyodide("it needs storage, which a sandbox or a browser setting blocks");
  }
  preload();
  await parsed;
  await start(JSON.parse(document.getElementById("carried").textContent));
}

async function keepForOffline() {
  if (window !== top || parameter("embed") !== undefined) return;
  try {
    const workers = navigator.serviceWorker;
    if (runtime === "pyodide") await fill(pyodideCache(SITE.runtimeFolder), SITE.pyodideFiles);
    await workers.register("sw.js");
    workers.controller?.postMessage(document.documentElement.dataset.release);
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
