// Turns what a caller of the API gives into what the hub takes.

/** @param {unknown} source */
export const isURL = (source) => typeof source === "string" || source instanceof URL;

/** @param {unknown} source */
export const isContent = (source) => source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source);

/** @param {unknown} source */
export function asBlob(source) {
  if (!isContent(source)) throw new TypeError("a source must be a name, a URL, a Blob or bytes");
  return new Blob([/** @type {BlobPart} */ (source)]);
}

/** @param {Uint8Array | Uint8ClampedArray} pixels */
export function checkPixels(pixels) {
  if (!ArrayBuffer.isView(pixels) || pixels.BYTES_PER_ELEMENT !== 1) throw new TypeError("the pixels must be a Uint8Array");
}

/**
 * Returns options as text, so that NaN is refused by name and not lost as null. A list of
 * classes becomes JSON, so that a name may have a comma.
 * @param {object} options
 */
export function asText(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  /** @type {(name: string, value: unknown) => string} */
  const text = (name, value) =>
    name === "classes" && Array.isArray(value) ? JSON.stringify(value.map(String)) : String(value);
  return Object.fromEntries(given.map(([name, value]) => [name, text(name, value)]));
}
