// Decodes and scales one picture at a time. Pixels reach Python through the interpreter's file system.
{
  const MOST_KEPT_PIXELS = 4_000_000; // reading needs no more, and scaling more would hold up the page
  const brushes = [0, 1].map(() => document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  let image, bitmap;

  /** Returns the canvas's context, with `source` stretched over white. */
  function paint(brush, source, [left, top, width, height], across, down) {
    Object.assign(brush.canvas, { width: across, height: down });
    brush.fillStyle = "white";
    brush.fillRect(0, 0, across, down);
    brush.scale(across / width, down / height);
    brush.drawImage(source, -left, -top);
    return brush;
  }

  async function decode(file, mostPixels, shown) {
    // Loading reads the size alone. A browser decodes an image only once it is needed.
    await new Promise((onload, onerror) => Object.assign(shown, { onload, onerror, src: URL.createObjectURL(file) }));
    if (shown.naturalWidth * shown.naturalHeight > mostPixels) return null;
    const whole = await createImageBitmap(file);
    const scale = Math.sqrt(MOST_KEPT_PIXELS / (whole.width * whole.height));
    if (scale >= 1) return whole;
    const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
    return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "medium" }).finally(() => whole.close());
  }

  Object.assign(surefootHost, {
    /** `done` is told "", "large" or "undecodable", unless the picture has been dropped by then. */
    decodePicture(file, mostPixels, done) {
      surefootHost.dropPicture();
      const mine = (image = new Image());
      decode(file, mostPixels, mine).then(
        (decoded) => (mine !== image ? decoded?.close() : (bitmap = decoded) ? done("", bitmap.width, bitmap.height) : done("large", 0, 0)),
        () => mine === image && done("undecodable", 0, 0),
      );
    },

    pictureImage: () => image,

    dropPicture() {
      if (image) URL.revokeObjectURL(image.src);
      bitmap?.close();
      image = bitmap = null;
    },

    samplePicture(left, top, width, height, across, down, path) {
      // A canvas blends only the nearest pixels, and would lose thin lines if it shrank by more than half at once.
      const start = (from, to) => to << Math.max(0, Math.ceil(Math.log2(from / to)) - 1);
      let brush = paint(brushes[0], bitmap, [left, top, width, height], start(width, across), start(height, down));
      while (brush.canvas.width > across || brush.canvas.height > down) {
        const { canvas } = brush;
        const halves = [Math.max(across, canvas.width / 2), Math.max(down, canvas.height / 2)];
        brush = paint(brushes.find((other) => other !== brush), canvas, [0, 0, canvas.width, canvas.height], ...halves);
      }
      surefootHost.files.writeFile(path, new Uint8Array(brush.getImageData(0, 0, across, down).data.buffer), { canOwn: true });
    },
  });
}
