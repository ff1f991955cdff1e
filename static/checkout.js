// How index.html loads with nothing built: PyScript comes by the page's import map, and pyscript.toml lists every file.
import { boot, missing, runtime, startPyScript } from "./boot.js";
import { fetchText } from "./parts.js";

document.getElementById("unbuilt").remove();
// Only a build has the notices of the runtimes, which it serves itself, and the single file.
document.head.insertAdjacentHTML("beforeend", '<link rel="license" href="LICENSE"><style>#single-file{display:none}</style>');
const config = await fetchText("pyscript.toml");
// Each value in the config's last table is also JSON.
const values = [...config.split("[surefoot]")[1].matchAll(/^(\w+) = (.*)/gm)].map(([, key, json]) => [key, JSON.parse(json)]);

const site = {
  ...Object.fromEntries(values),
  parts: {},
  messages: async (code) => (await import("./po.js")).readPo(await fetchText(`locales/${code}.po`)),
  pythonFolders: ["engine", "/lib"],
  micropython: {
    script: import.meta.resolve("@micropython/micropython-webassembly-pyscript/micropython.mjs"),
    wasm: import.meta.resolve("./micropython.wasm"),
  },
};

boot(site, () => {
  if (runtime === "pyodide") {
    const script = document.querySelector("script[config]");
    script.type = "py";
    script.setAttribute("config", config.replace(/^interpreter = .*/m, `interpreter = "${import.meta.resolve("pyodide")}"`));
  }
  startPyScript("@pyscript/core").catch(() => missing("PyScript"));
});
