// The JavaScript API. inkling.d.ts documents it.

import { hub } from "./connection.js";
import { decodePicture } from "./picture.js";

/**
 * @import * as api from "../inkling.js"
 * @import { Message } from "./channel.js"
 */

const imageBytes = 28 * 28;

/**
 * Images go to the worker in buffers of this many, which it hands back. Filling a
 * used buffer is several times faster than filling fresh memory.
 */
const imagesPerMessage = 2000;

/** @type {ArrayBuffer[]} */
const spareBuffers = [];

const unused = new FinalizationRegistry((model) => hub({ op: "release", value: { model } }));
let jobs = 0;

/** @param {unknown} source */
function asBlob(source) {
  if (source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return new Blob([/** @type {BlobPart} */ (source)]);
  }
  throw new TypeError("a model must be a shipped name, a URL, a Blob or bytes");
}

/** @implements {api.Model} */
export class Model {
  #id;

  /** @param {{id: string, layers: string, loss: string, parameters: number, outputs: number}} info */
  constructor({ id, layers, loss, parameters, outputs }) {
    this.#id = id;
    this.layers = layers;
    this.loss = loss;
    this.parameters = parameters;
    this.outputs = outputs;
    unused.register(this, id);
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
        const first = next, part = pixels.subarray(first * imageBytes, (next += imagesPerMessage) * imageBytes);
        const bytes = new Uint8Array(buffer, 0, part.length);
        bytes.set(part);
        const reply = /** @type {Required<Message>} */ (await hub({ op: "predict", value: { model: this.#id }, bytes, lend: true }));
        outputs.set(new Float32Array(reply.bytes.buffer), first * this.outputs);
        buffer = reply.lent.buffer;
      }
      if (spareBuffers.length < 2) spareBuffers.push(buffer);
    };
    await Promise.all([send(), send()]); // so that the worker always has the next at hand
    return outputs;
  }

  /** @type {api.Model["evaluate"]} */
  async evaluate() {
    return (await hub({ op: "evaluate", value: { job: `api-${++jobs}`, model: this.#id } })).value;
  }

  /** @type {api.Model["save"]} */
  async save(format = "safetensors") {
    if (format !== "safetensors") throw new TypeError(`cannot save as "${format}"; the format is safetensors`);
    return /** @type {Uint8Array} */ ((await hub({ op: "file", value: { model: this.#id } })).bytes);
  }
}

class Run extends EventTarget {
  #job = `api-${++jobs}`;

  /** @param {api.Options} options */
  constructor(options) {
    super();
    // As text, so that NaN is refused by name and not lost as null.
    const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
    const value = { job: this.#job, options: Object.fromEntries(given.map(([name, value]) => [name, String(value)])) };
    /** @type {Promise<api.Result>} */
    this.done = hub({ op: "train", value }, (name, event) => this.dispatchEvent(new CustomEvent(name, { detail: event.value }))).then(
      ({ value: result }) => ({ ...result, model: new Model(result.model) }),
    );
  }

  /** @param {string} command */
  #control(command) {
    hub({ op: "control", value: { job: this.#job, command } }).catch(() => {}); // `done` reports a dead worker
  }

  pause() {
    this.#control("pause");
  }

  resume() {
    this.#control("resume");
  }

  stop() {
    this.#control("stop");
  }
}

/** @type {typeof api.open} */
export async function open() {
  await hub({ op: "open" });
  return {
    async load(source = "reader") {
      const value = typeof source === "string" || source instanceof URL ? String(source) : asBlob(source);
      return new Model((await hub({ op: "load", value })).value);
    },
    train: (options = {}) => /** @type {api.Run} */ (new Run(options)),
    kernels: async () => (await hub({ op: "kernels" })).value,
  };
}
