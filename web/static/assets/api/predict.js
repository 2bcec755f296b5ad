// Sends images to be predicted in parts, which the hub shares among its workers.

import { hub } from "../hub/connection.js";
import { describe } from "../hub/failure.js";
import { poolSize } from "../hub/pool.js";

/** @import { Bytes } from "../hub/service.js" */

const imageBytes = 28 * 28;

/** The images in a part. It is the same on every device, so that the outputs are. */
const partSize = 1024;

/** A worker hands each part's buffer back. Filling a used buffer is several times faster than filling fresh memory. */
const spareBuffers = /** @type {ArrayBuffer[]} */ ([]);

/**
 * @param {string} model
 * @param {Uint8Array | Uint8ClampedArray} pixels
 * @param {number} outputs for each image
 */
export async function predict(model, pixels, outputs) {
  const all = new Float32Array(Math.floor(pixels.length / imageBytes) * outputs);
  let next = 0;
  const send = async () => {
    while (next * imageBytes < pixels.length) {
      const first = next;
      next += partSize;
      const part = pixels.subarray(first * imageBytes, next * imageBytes);
      const reply = await predictPart(model, part).catch((error) => {
        if (describe(error).code === "worker-died") return predictPart(model, part);
        next = Infinity;
        throw error;
      });
      all.set(reply, first * outputs);
    }
  };
  // Two parts for each worker are on their way at once, so that it always has the next at hand.
  await Promise.all(Array.from({ length: 2 * poolSize(navigator) }, send));
  return all;
}

/** @type {(model: string, part: Uint8Array | Uint8ClampedArray) => Promise<Float32Array>} */
async function predictPart(model, part) {
  const bytes = new Uint8Array(spareBuffers.pop() ?? new ArrayBuffer(partSize * imageBytes), 0, part.length);
  bytes.set(part);
  const reply = /** @type {{bytes: Bytes, lent: Bytes}} */ (await hub({ op: "predict", value: { model }, bytes, lend: true }));
  if (spareBuffers.length < 2 * poolSize(navigator)) spareBuffers.push(reply.lent.buffer);
  return new Float32Array(reply.bytes.buffer);
}
