// Files and the clipboard. These can throw, and MicroPython cannot catch that.
// Bytes cross through the interpreter's file system, which is the fastest way there is.
{
  const MOST_PIXELS = 16_000_000; // the largest canvas that iOS makes

  const save = (name, blob) => {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  /** Makes a function that takes a ticket first, and hands it back with what went wrong, if anything. */
  const answering = (action) => (ticket, done, ...given) =>
    void action(...given).then(() => done(ticket, ""), (error) => done(ticket, error.message || error.name));

  Object.assign(surefootHost, {
    downloadBlob: save,
    download: (name, path) => save(name, new Blob([surefootHost.files.readFile(path)], { type: "application/octet-stream" })),

    downloadAddress: answering(async (address) => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(response.status);
      save(address, await response.blob());
    }),

    downloadPng: answering(async (name, svg) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
      canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
      save(name, await new Promise((resolve) => canvas.toBlob(resolve)));
    }),

    readFile: answering(async (file, most, path) => surefootHost.files.writeFile(path, new Uint8Array(await (file.size > most ? file.slice(0, most) : file).arrayBuffer()))),

    copy: answering(async (text) => navigator.clipboard.writeText(text)),
  });
}
