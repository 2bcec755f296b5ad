// A network, in the API.

import { hub } from "../hub/connection.js";
import { decodePicture } from "../page/picture.js";
import { asText } from "./arguments.js";
import { withData } from "./data.js";
import { newJob, unused } from "./handles.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Bytes } from "../hub/service.js"
 */

const imageBytes = 28 * 28;

/**
 * Images go to the worker in buffers of this many, which it hands back. Filling a
 * used buffer is several times faster than filling fresh memory.
 */
const imagesPerMessage = 2000;

/** @type {ArrayBuffer[]} */
const spareBuffers = [];

/** @implements {api.Model} */
export class Model {
  #id;

  /** @param {import("../protocol.js").ModelInfo} info */
  constructor({ id, layers, loss, parameters, outputs, classes }) {
    this.#id = id;
    this.layers = layers;
    this.loss = loss;
    this.parameters = parameters;
    this.outputs = outputs;
    this.classes = classes;
    unused.register(this, id);
  }

  /** @param {object} model */
  static idOf(model) {
    if (!(#id in model)) throw new TypeError("the model must be one that load or train gave");
    return model.#id;
  }

  /** @type {api.Model["read"]} */
  async read(input) {
    if (input && "image" in input) {
      const { value: picture, bytes } = await decodePicture(input.image);
      return (await hub({ op: "read", value: { model: this.#id, picture }, bytes })).value;
    }
    const { strokes, brush } = input ?? {};
    const bytes = new TextEncoder().encode(JSON.stringify({ strokes }));
    return (await hub({ op: "read", value: { model: this.#id, brush }, bytes })).value;
  }

  /** @type {api.Model["predict"]} */
  async predict(pixels) {
    if (!ArrayBuffer.isView(pixels) || pixels.BYTES_PER_ELEMENT !== 1) throw new TypeError("the pixels must be a Uint8Array");
    const outputs = new Float32Array(Math.floor(pixels.length / imageBytes) * this.outputs);
    let next = 0;
    const send = async () => {
      if (next * imageBytes >= pixels.length) return;
      let buffer = spareBuffers.pop() ?? new ArrayBuffer(imagesPerMessage * imageBytes);
      while (next * imageBytes < pixels.length) {
        const first = next;
        next += imagesPerMessage;
        const part = pixels.subarray(first * imageBytes, next * imageBytes);
        const bytes = new Uint8Array(buffer, 0, part.length);
        bytes.set(part);
        const request = hub({ op: "predict", value: { model: this.#id }, bytes, lend: true });
        const reply = /** @type {{bytes: Bytes, lent: Bytes}} */ (await request);
        outputs.set(new Float32Array(reply.bytes.buffer), first * this.outputs);
        buffer = reply.lent.buffer;
      }
      if (spareBuffers.length < 2) spareBuffers.push(buffer);
    };
    await Promise.all([send(), send()]); // so that the worker always has the next at hand
    return outputs;
  }

  /** @type {api.Model["evaluate"]} */
  async evaluate(source, options = {}) {
    const { classes: names } = asText(options);
    return withData(source, async (data) => {
      return (await hub({ op: "evaluate", value: { job: newJob(), model: this.#id, data, names } })).value;
    });
  }

  /** @type {api.Model["save"]} */
  async save(format = "safetensors") {
    const { bytes } = await hub({ op: "export", value: { model: this.#id, format: String(format) } });
    return /** @type {Bytes} */ (bytes);
  }
}
