// Decodes and scales one picture at a time. Pixels reach Python through the interpreter's file system.
{
  const MOST_KEPT_PIXELS = 4_000_000; // reading needs no more, and scaling more would hold up the page
  const brush = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let image, bitmap;

  // A canvas's own smoothing differs from browser to browser, and some lose thin lines. This is Pillow's bilinear filter,
  // so that a picture is read alike everywhere.

  /** For each of `count` pixels that share a stretch of a side, the first pixel that it blends, and their weights. */
  function blends(start, length, count, side) {
    const reach = Math.max(1, length / count);
    return Array.from({ length: count }, (_, index) => {
      const middle = start + ((index + 0.5) * length) / count;
      const first = Math.max(Math.round(middle - reach), Math.min(0, Math.floor(start)));
      const end = Math.min(Math.round(middle + reach), Math.max(side, Math.ceil(start + length)));
      const weights = [];
      for (let at = first; at < end; at++) weights.push(1 - Math.abs(at + 0.5 - middle) / reach);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      return { first, end, weights: weights.map((weight) => weight / total) };
    });
  }

  /** Scales each of the `rows` of RGBA, and returns them as columns. Done twice, that scales both ways. */
  function scaleRows(pixels, rows, blends) {
    const scaled = new Uint8Array(4 * rows * blends.length).fill(255);
    const rowBytes = pixels.length / rows;
    let to = 0;
    for (const { first, weights } of blends) {
      for (let row = 0; row < rows; row++, to += 4) {
        let red = 0.5, green = 0.5, blue = 0.5;
        for (let tap = 0, from = row * rowBytes + 4 * (first - blends[0].first); tap < weights.length; tap++, from += 4) {
          red += pixels[from] * weights[tap];
          green += pixels[from + 1] * weights[tap];
          blue += pixels[from + 2] * weights[tap];
        }
        scaled[to] = red;
        scaled[to + 1] = green;
        scaled[to + 2] = blue;
      }
    }
    return scaled;
  }

  /** Returns a rectangle of the picture as RGBA, on white. */
  function crop(left, top, width, height) {
    Object.assign(brush.canvas, { width, height });
    brush.fillStyle = "white";
    brush.fillRect(0, 0, width, height);
    brush.drawImage(bitmap, -left, -top);
    return new Uint8Array(brush.getImageData(0, 0, width, height).data.buffer);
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
        (decoded) => {
          if (mine !== image) return decoded?.close();
          bitmap = decoded;
          done(bitmap ? "" : "large", bitmap?.width ?? 0, bitmap?.height ?? 0);
        },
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
      const [columns, rows] = [blends(left, width, across, bitmap.width), blends(top, height, down, bitmap.height)];
      const [wide, high] = [columns, rows].map((all) => all.at(-1).end - all[0].first);
      const pixels = crop(columns[0].first, rows[0].first, wide, high);
      surefootHost.files.writeFile(path, scaleRows(scaleRows(pixels, high, columns), across, rows), { canOwn: true });
    },
  });
}
