// Turns a picture file into pixels, with the browser's own decoders.

import { fail } from "../hub/channel.js";

/** As ink.MaxPixels. It is checked here too, so that a larger picture is never decoded. */
const maxMegapixels = 50;

/** The browser shrinks a picture to this many pixels, four times what the reader works with. */
const mostPixels = 1_200_000;

/**
 * Returns the value and bytes of a read request, with the picture turned upright.
 * @param {Blob} file
 */
export async function decodePicture(file) {
  if (!(file instanceof Blob)) throw new TypeError("the image must be a Blob");
  const damaged = () => fail({ message: "the picture is damaged, cut short, or in a format that this browser cannot read" });
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror: () => onerror(damaged()), src: URL.createObjectURL(file) }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > maxMegapixels * 1e6) {
      throw fail({ message: `the picture is ${width}×${height}, or ${((width * height) / 1e6).toFixed(1)} megapixels; the limit is ${maxMegapixels}` });
    }
    const scale = Math.min(1, Math.sqrt(mostPixels / (width * height)), 8000 / Math.max(width, height));
    const [columns, rows] = [width, height].map((side) => Math.ceil(side * scale));
    // From a file, this decodes off the main thread. SVG has to come from the element.
    const source = file.type === "image/svg+xml" ? image : file;
    const bitmap = await createImageBitmap(source, { resizeWidth: columns, resizeHeight: rows, resizeQuality: "medium" }).catch(() => {
      throw damaged();
    });
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true }));
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    return { value: { columns, rows, width, height }, bytes: new Uint8Array(context.getImageData(0, 0, columns, rows).data.buffer) };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
