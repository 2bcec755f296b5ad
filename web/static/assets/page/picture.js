// Turns a picture file into pixels, with the browser's own decoders.

import { fail } from "../hub/failure.js";

/** As ink.MaxPixels. It is checked here too, so that a larger picture is never decoded. */
const maxMegapixels = 52;

/**
 * As in nn/ink/scan/image.go, a picture is shrunk by a whole factor until it has at most so many pixels,
 * and so many along a side. The page and the command line then read it at the same size.
 */
const keptPixels = 3_300_000;
const keptSide = 16_000;

const damaged = () =>
  fail({
    code: "picture-undecodable",
    message: "the picture is damaged, cut short, or in a format that this browser cannot read",
  });

/**
 * Returns the value and bytes of a read request, with the picture turned upright.
 * @param {Blob} file
 */
export async function decodePicture(file) {
  if (!(file instanceof Blob)) throw new TypeError("the image must be a Blob");
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(damaged());
      image.src = URL.createObjectURL(file);
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    checkSize(width, height);
    const shrink = Math.ceil(Math.max(Math.sqrt((width * height) / keptPixels), Math.max(width, height) / keptSide));
    const [columns, rows] = [width, height].map((side) => Math.ceil(side / shrink));
    // From a file, this decodes off the main thread. SVG has to come from the element.
    const bytes = await pixelsOf(file.type === "image/svg+xml" ? image : file, columns, rows);
    return { value: { columns, rows, width, height }, bytes };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @type {(width: number, height: number) => void} */
function checkSize(width, height) {
  if (width * height <= maxMegapixels * 1e6) return;
  const megapixels = ((width * height) / 1e6).toFixed(1);
  throw fail({
    code: "too-many-pixels",
    message: `the picture is ${width}×${height}, or ${megapixels} megapixels; the limit is ${maxMegapixels}`,
    args: [width, height, megapixels, maxMegapixels],
  });
}

/**
 * Returns rows of red, green, blue and alpha.
 * @param {ImageBitmapSource} source
 * @param {number} columns
 * @param {number} rows
 */
async function pixelsOf(source, columns, rows) {
  const resize = { resizeWidth: columns, resizeHeight: rows, resizeQuality: /** @type {const} */ ("medium") };
  const bitmap = await createImageBitmap(source, resize).catch(() => Promise.reject(damaged()));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return new Uint8Array(context.getImageData(0, 0, columns, rows).data.buffer);
}
