// Decodes and scales one picture at a time. Pixels reach Python through the interpreter's file system.
{
  const MOST_KEPT_PIXELS = 4_000_000; // reading needs no more, and sampling more would be slow
  const brush = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let image, worker, bitmap;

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

  /** Runs in a worker, since shrinking a large photo would hold up the page. It posts the bitmap, or null. */
  async function decoder({ data: [file, size] }) {
    const whole = await createImageBitmap(file).catch(() => null);
    const kept = whole && size ? await createImageBitmap(whole, size).catch(() => null) : whole;
    postMessage(kept, kept ? [kept] : []);
  }
  const DECODER = URL.createObjectURL(new Blob([`onmessage = ${decoder}`], { type: "text/javascript" }));

  /** The options that shrink a picture of that size, if it needs it. */
  function shrunk(width, height) {
    const scale = Math.sqrt(MOST_KEPT_PIXELS / (width * height));
    return scale < 1 && { resizeWidth: Math.ceil(width * scale), resizeHeight: Math.ceil(height * scale), resizeQuality: "high" };
  }

  Object.assign(surefootHost, {
    /** `done` is told "", "large" or "undecodable", unless the picture has been dropped by then. */
    decodePicture(file, mostPixels, done) {
      surefootHost.dropPicture();
      const fail = () => done("undecodable", 0, 0);
      // Loading reads the size alone. A browser decodes an image only once it is shown.
      image = Object.assign(new Image(), { src: URL.createObjectURL(file), onerror: fail });
      image.onload = () => {
        const { naturalWidth: width, naturalHeight: height } = image;
        if (width * height > mostPixels) return done("large", 0, 0);
        worker = Object.assign(new Worker(DECODER), { onerror: fail });
        worker.onmessage = ({ data }) => ((bitmap = data) ? done("", bitmap.width, bitmap.height) : fail());
        worker.postMessage([file, shrunk(width, height)]);
      };
    },

    pictureImage: () => image,

    dropPicture() {
      if (!image) return;
      image.onload = image.onerror = null;
      URL.revokeObjectURL(image.src);
      worker?.terminate();
      bitmap?.close();
      image = worker = bitmap = null;
    },

    samplePicture(left, top, width, height, across, down, path) {
      const [columns, rows] = [blends(left, width, across, bitmap.width), blends(top, height, down, bitmap.height)];
      const [wide, high] = [columns, rows].map((all) => all.at(-1).end - all[0].first);
      const pixels = crop(columns[0].first, rows[0].first, wide, high);
      surefootHost.files.writeFile(path, scaleRows(scaleRows(pixels, high, columns), across, rows), { canOwn: true });
    },
  });
}
