// Files and the clipboard. These can throw, and MicroPython cannot catch that.
Object.assign(surefootHost, {
  download(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** Bytes cross fastest through the interpreter's file system. */
  async readFile(file, path, done) {
    let problem = "";
    try {
      surefootHost.files.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      problem = error.message;
    }
    done(problem);
  },

  async copy(text, done) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = false;
    }
    done(copied);
  },
});
