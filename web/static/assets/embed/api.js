// The JavaScript API. inkling.d.ts documents it.

import { hub } from "../hub/connection.js";
import { decodePicture } from "../page/picture.js";

/**
 * @import { Bytes } from "../hub/service.js"
 * @import * as api from "../../inkling.js"
 * @import { Command, Data } from "../protocol.js"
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
  throw new TypeError("a source must be a name, a URL, a Blob or bytes");
}

/**
 * Returns options as text, so that NaN is refused by name and not lost as null.
 * @param {object} options
 */
const asText = (options) => Object.fromEntries(Object.entries(options).flatMap(([name, value]) => (value === undefined || value === null ? [] : [[name, String(value)]])));

/** What the engine knows each Data by. @type {WeakMap<object, Data>} */
const dataInfo = new WeakMap();

/**
 * @param {api.DataSource} source
 * @returns {Promise<api.Data>}
 */
async function loadData(source) {
  if (typeof source === "object" && dataInfo.has(source)) return /** @type {api.Data} */ (source);
  const isOne = typeof source === "string" || source instanceof URL || source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
  const parts = isOne ? [source] : Array.from(/** @type {Iterable<unknown>} */ (source));
  const files = parts.every((part) => typeof part === "string" || part instanceof URL)
    ? parts.map((url) => String(url).replaceAll(" ", "%20")).join(" ")
    : parts.map((part, i) => (part instanceof File ? part : new File([asBlob(part)], `file ${i + 1}`)));
  if (!parts.length) throw new TypeError("the data must be URLs, Files, Blobs or bytes");
  const { value: info } = await hub({ op: "loadData", value: { source: files, folder: parts.some((part) => part instanceof File && part.webkitRelativePath) } });
  const data = { train: info.train, test: info.test };
  dataInfo.set(data, info);
  unused.register(data, info.id);
  return data;
}

/**
 * Calls work with the engine's name for some data, which lasts until that is done.
 * @template T
 * @param {api.DataSource | undefined} source
 * @param {(data?: Data) => Promise<T>} work
 */
async function withData(source, work) {
  if (!source || source === "mnist") return work();
  const data = await loadData(source);
  return work(dataInfo.get(data)).finally(() => dataInfo.has(data)); // which keeps it from being collected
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
        const first = next, part = pixels.subarray(first * imageBytes, (next += imagesPerMessage) * imageBytes);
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
  async evaluate(source) {
    return (await withData(source, (data) => hub({ op: "evaluate", value: { job: `api-${++jobs}`, model: this.#id, data } }))).value;
  }

  /** @type {api.Model["save"]} */
  async save(format = "safetensors") {
    return /** @type {Uint8Array} */ ((await hub({ op: "export", value: { model: this.#id, format: String(format) } })).bytes);
  }
}

class Run extends EventTarget {
  #job = `api-${++jobs}`;

  /** @param {api.Options} options */
  constructor({ data, model, ...options }) {
    super();
    /** @type {Promise<api.Result>} */
    this.done = withData(data, async (data) => {
      const value = { job: this.#job, options: asText(options), data, model: model && Model.idOf(model) };
      if (model) Object.assign(value.options, { layers: model.layers, loss: model.loss });
      const { value: result } = await hub({ op: "train", value }, (name, event) => {
        this.dispatchEvent(new CustomEvent(name, { detail: event.value }));
      });
      return { ...result, model: new Model(result.model) };
    });
  }

  /** @param {Command} command */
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
    async load(given = "reader", hints = {}) {
      const source = typeof given === "string" || given instanceof URL ? String(given) : asBlob(given);
      return new Model((await hub({ op: "load", value: { source, hints: asText(hints) } })).value);
    },
    loadData,
    train: (options = {}) => /** @type {api.Run} */ (new Run(options)),
    kernels: async () => (await hub({ op: "kernels" })).value,
  };
}
