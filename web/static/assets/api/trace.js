// Looks inside a model, at one image.

import { hub } from "../hub/connection.js";

/** @import { Bytes } from "../hub/service.js" */

/**
 * @param {string} model
 * @param {Uint8Array | Uint8ClampedArray} pixels
 */
export async function trace(model, pixels) {
  const { value: layers, bytes } = await hub({ op: "trace", value: { model }, bytes: new Uint8Array(pixels) });
  const all = numbersOf(bytes);
  let end = 0;
  return layers.map(({ layer, shape }) => {
    const start = end;
    end += shape.reduce((size, side) => size * side);
    return { layer, shape, values: all.slice(start, end) };
  });
}

/**
 * @param {string} model
 * @param {Uint8Array | Uint8ClampedArray} pixels
 * @param {number} output
 */
export async function gradient(model, pixels, output) {
  const { bytes } = await hub({ op: "gradient", value: { model, output }, bytes: new Uint8Array(pixels) });
  return numbersOf(bytes);
}

/** @param {Bytes | undefined} bytes */
const numbersOf = (bytes) => new Float32Array(/** @type {Bytes} */ (bytes).buffer);
