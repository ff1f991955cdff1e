// MicroPython, with its memory set up for the game.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

export async function loadMicroPython(options) {
  // As it comes, one allocation of 1 MiB fails.
  // PyScript looks for the .wasm beside this file. The page's import map says so if it lies elsewhere.
  const python = await load({ heapsize: 8 << 20, pystack: 8192, ...options, url: import.meta.resolve(options.url) });
  // As it comes, it collects garbage after nearly every call from JavaScript.
  python.pyimport("gc").threshold(1 << 20);
  return python;
}
