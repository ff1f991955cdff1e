// Runs the Python script on standard input under MicroPython or Pyodide, with the checkout importable.
// Usage: node interpreter.mjs micropython|pyodide [FILE...]   (each FILE appears as /data/<its name>)
// If the script leaves a generator in `steps`, each step is a call of its own: MicroPython collects garbage only
// between calls.
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const [name, ...dataFiles] = process.argv.slice(2);

const python =
  name === "pyodide"
    ? await (await import("pyodide")).loadPyodide()
    : await (
        await import("../../static/micropython.js")
      ).loadMicroPython({ url: "@micropython/micropython-webassembly-pyscript/micropython.wasm" });

function write(path, content) {
  python.FS.mkdirTree(dirname(path));
  python.FS.writeFile(path, content);
}

for (const folder of ["engine", "tests/support", "bench"]) {
  for (const file of readdirSync(join(root, folder), { recursive: true })) {
    if (file.endsWith(".py")) write(`/app/${folder}/${file}`, readFileSync(join(root, folder, file)));
  }
}
for (const file of dataFiles) write(`/data/${basename(file)}`, readFileSync(file));
write("/app/engine/__init__.py", ""); // as in the page, which does without the names for CPython's users
for (const file of readdirSync(join(root, "static/python"))) {
  if (file.endsWith(".py")) write(`/lib/${file}`, readFileSync(join(root, "static/python", file)));
}

try {
  python.runPython("import sys; sys.path.insert(0, '/app'); steps = iter(())");
  python.runPython(readFileSync(0, "utf8"));
  // Called as the page calls a slice: compiling a statement for each would count in the benchmarks.
  python.runPython("def _take_step():\n for _ in steps: return True");
  const takeStep = python.globals.get("_take_step");
  while (takeStep());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
