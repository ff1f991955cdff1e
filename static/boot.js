// Starts the game on the interpreter that the address asks for, and says so if that fails.
// There are three ways in: checkout.js, site.js and single.js. Each describes its `site`, and calls `boot`.
import { standInForBlockedStorage } from "./blocked_storage.js";
import { board } from "./board.js";
import { open } from "./database.js";
import { guardDoubleTaps } from "./double_tap.js";
import { fetcher, install } from "./parts.js";
import { frame } from "./framed.js";
import { host, parameter } from "./host.js";
import { _, language, loadLanguage } from "./language.js";
import { setting } from "./settings.js";

export const root = document.documentElement;
export const runtime = [parameter("runtime"), root.dataset.runtime, "micropython"].find((name) =>
  ["micropython", "pyodide"].includes(name),
);

export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

/** Resolves once the board can be played. */
export const playable = new Promise((resolve) => {
  const observer = new MutationObserver(() => resolve(observer.disconnect()));
  observer.observe(root, { attributeFilter: ["data-loading"] });
});

let translated;
let failed = false;

/** Show why the game cannot start. `words` is called once the language has come, for the reason and the button's label. */
async function fail(words, retry = () => {}) {
  failed = true;
  await Promise.all([parsed, translated]);
  if (!root.hasAttribute("data-loading")) return;
  const [reason, label = _("Try again")] = words();
  document.getElementById("failure-reason").textContent = reason;
  const onclick = () => (retry(), location.reload());
  Object.assign(document.getElementById("retry"), { textContent: label, onclick });
  document.getElementById("failure").hidden = false;
}

function crash(error) {
  if (failed) return; // it follows from the cause that is on show
  const reason = `${error?.message ?? error}`.trim().split("\n").pop();
  // A preload does not always report its failure. The interpreter then does, in these words.
  if (reason.includes("fetching of the wasm failed")) return missing(`${runtime}.wasm`);
  fail(() => [_("The game could not start: {reason}", { reason })]);
}

export function missing(address) {
  fail(() => [_("The game could not load {file}. Check the connection.", { file: address.split("/").pop() })]);
}

export function refusePyodide(reason) {
  fail(() => [reason(), _("Play on MicroPython")], () => (location.hash += "&runtime=micropython"));
}

/** Python reports a callback's error in the message line, which nobody sees until there is a board. */
function watchMessage() {
  const line = document.getElementById("message");
  const observer = new MutationObserver(() => line.dataset.kind === "error" && fail(() => [line.textContent]));
  observer.observe(line, { attributeFilter: ["data-kind"] });
  playable.then(() => observer.disconnect());
}

/** Add the script for PyScript to run, which a built page lacks. */
export function addScript(config, main) {
  const script = document.createElement("script");
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify(config));
  script.type = runtime === "pyodide" ? "py" : "mpy";
  script.textContent = main;
  document.head.append(script);
}

/** Import PyScript, which finds the page's script and runs it. `files`, which may be a promise, go to the interpreter first. */
export async function startPyScript(address, files = {}) {
  watchMessage();
  standInForBlockedStorage();
  const { hooks, codemirror } = await import(address);
  host.codeMirror = () => (root.hasAttribute("data-single") ? null : codemirror);
  hooks.main.onReady.add(async ({ interpreter, io }) => {
    host.files = interpreter.FS;
    const { stderr } = io;
    io.stderr = (error) => {
      if (error instanceof Error) crash(error);
      return stderr(error);
    };
    install(await files);
    await translated;
  });
}

export function boot(site, load) {
  window.surefootHost = Object.assign(host, board, language, fetcher(site));
  // Before the first paint. Python decides again once it runs.
  root.dataset.theme = parameter("theme") ?? setting("theme") ?? "auto";
  root.toggleAttribute("data-embed", parameter("embed") !== undefined);
  open(); // while the interpreter loads
  guardDoubleTaps();
  translated = loadLanguage(site, parsed);
  parsed.then(() => frame(site, playable));
  addEventListener("error", (event) => crash(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => crash(event.reason));
  if (typeof WebAssembly !== "object") {
    fail(() => [_("Surefoot needs WebAssembly, which this browser lacks or has switched off.")]);
  } else if (runtime === "pyodide" && origin === "null" && !root.hasAttribute("data-single")) {
    refusePyodide(() => _("Pyodide is not available here: this frame is sandboxed."));
  } else {
    load();
  }
}
