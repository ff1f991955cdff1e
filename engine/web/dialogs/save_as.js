// Bytes cross through the interpreter's file system: MicroPython's base 64 runs out of memory on an Expert replay.
surefootHost.saveFile = (name, path) => {
  const href = URL.createObjectURL(new Blob([surefootHost.files.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};
