// How surefoot.html loads: everything is in the page, gzipped, and nothing is requested.
import { boot, parsed, refusePyodide, runtime, start } from "./boot.js";

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const blobAddress = (text, type) => URL.createObjectURL(new Blob([text], { type }));

async function load() {
  if (runtime === "pyodide") return refusePyodide("this single file holds only MicroPython");
  await parsed;
  const [files, wasm] = await Promise.all([unpack("carried").json(), unpack("wasm").arrayBuffer()]);
  const scripts = Object.keys(files).filter((path) => path.endsWith(".js"));
  const imports = Object.fromEntries(scripts.map((path) => [path, blobAddress(files[path], "text/javascript")]));
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
  document.querySelector("link[rel=license]").href = blobAddress(files["notices.txt"], "text/plain;charset=utf-8");
  await start({ ...files, [SITE.wasm]: wasm });
}

boot(load);
