// Starts the runtime that the address asks for, says so if that fails, and fetches Python's late parts.
// The build bundles this into index.html, and defines SITE.
import { host, parameter } from "./host.js";

const root = document.documentElement;
const runtime = SITE.runtimes[parameter("runtime")] ?? SITE.runtimes[SITE.runtime];
const fetched = new Map();

function fail(reason) {
  if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => fail(reason));
  const failure = document.getElementById("failure");
  if (!root.hasAttribute("data-loading") || !failure.hidden) return;
  document.getElementById("failure-reason").textContent = reason;
  document.getElementById("retry").onclick = () => location.reload();
  failure.hidden = false;
}

const describe = (error) => `The game could not start: ${`${error?.message ?? error}`.trim().split("\n").pop()}`;

async function fetchText(path) {
  const response = await fetch(path).catch(() => ({ status: "no connection" }));
  if (!response.ok) throw new Error(`${path.split("/").pop()}: ${response.status}`);
  return response.text();
}

/** Fetch a file and use it once. A failure is forgotten, so that the player can try again. */
function once(path, use) {
  if (!fetched.has(path)) {
    const arrival = fetchText(path).then(use);
    fetched.set(path, arrival);
    arrival.catch(() => fetched.delete(path));
  }
  return fetched.get(path);
}

function install(path, text) {
  if (path.endsWith(".css")) {
    document.head.append(Object.assign(document.createElement("style"), { textContent: text }));
  } else if (path.endsWith(".js")) {
    document.head.append(Object.assign(document.createElement("script"), { textContent: text }));
  } else {
    host.files.mkdirTree(`${host.files.cwd()}/${path.replace(/\/[^/]*$/, "")}`);
    host.files.writeFile(path, text);
  }
}

host.fetchPart = async (name, done) => {
  let problem = "";
  try {
    const parts = await once("parts.json", JSON.parse);
    await Promise.all(parts[name].map((path) => once(path, (text) => install(path, text))));
  } catch (error) {
    problem = error.message;
  }
  done(name, problem);
};

/** Dress the page before the first paint. Python decides again once it runs. */
function dress() {
  let theme = parameter("theme");
  try {
    theme ??= JSON.parse(host.read("surefoot:settings")).theme;
  } catch {}
  root.dataset.theme = theme ?? "auto";
  root.toggleAttribute("data-embed", parameter("embed") !== undefined);
}

/** Ask for everything at once: round trips, not bytes, dominate a slow link. */
function preload() {
  for (const href of runtime.preload) {
    const hint = /\.m?js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch", crossOrigin: "" };
    const onerror = () => fail(`The game could not load ${href}.`);
    document.head.append(Object.assign(document.createElement("link"), { href, onerror }, hint));
  }
}

async function start() {
  preload();
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const script = Object.assign(document.createElement("script"), { type: runtime.type, src: "main.py" });
  script.setAttribute("config", runtime.config);
  script.setAttribute("async", "false");
  document.head.append(script);
  const { hooks } = await import(new URL("runtime/pyscript.js", document.baseURI));
  hooks.main.onReady.add(({ interpreter, io }) => {
    host.files = interpreter.FS;
    const { stderr } = io;
    io.stderr = (error) => {
      if (error instanceof Error) fail(describe(error));
      return stderr(error);
    };
  });
}

window.surefootHost = host;
dress();
addEventListener("error", (event) => fail(describe(event.error ?? event.message)));
addEventListener("unhandledrejection", (event) => fail(describe(event.reason)));
if (typeof WebAssembly === "object") start();
else fail("Surefoot needs WebAssembly, which this browser lacks or has switched off.");
