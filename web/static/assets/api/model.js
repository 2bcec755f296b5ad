// A network, in the API.

import { hub } from "../hub/connection.js";
import { decodePicture } from "../page/picture.js";
import { asText, checkPixels } from "./arguments.js";
import { withData } from "./data.js";
import { Handle, newJob } from "./handles.js";
import { predict } from "./predict.js";
import { gradient, trace } from "./trace.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Bytes } from "../hub/service.js"
 */

/** @implements {api.Model} */
export class Model {
  #file;

  /**
   * @param {import("../protocol.js").ModelInfo} info
   * @param {import("./handles.js").Scope} [scope]
   * @param {api.Model["workedOut"]} [workedOut]
   */
  constructor(
    { id, layers, loss, parameters, outputs, classes, mean, deviation, invert },
    scope,
    workedOut = { layers: false, scaling: false },
  ) {
    this.#file = new Handle(this, id, scope);
    this.layers = layers;
    this.loss = loss;
    this.parameters = parameters;
    this.outputs = outputs;
    this.classes = classes;
    this.scaling = { mean, deviation, invert };
    this.workedOut = workedOut;
  }

  /** @param {object} model */
  static fileOf(model) {
    if (!(#file in model)) throw new TypeError("the model must be one that load or train gave");
    return model.#file;
  }

  /** @type {api.Model["read"]} */
  read(input) {
    return this.#file.use(async (model) => {
      if (input && "image" in input) {
        const { value: picture, bytes } = await decodePicture(input.image);
        return (await hub({ op: "read", value: { model, picture }, bytes })).value;
      }
      const { strokes, brush } = input ?? {};
      const bytes = new TextEncoder().encode(JSON.stringify({ strokes }));
      return (await hub({ op: "read", value: { model, brush }, bytes })).value;
    });
  }

  /** @type {api.Model["predict"]} */
  async predict(pixels) {
    checkPixels(pixels);
    return this.#file.use((model) => predict(model, pixels, this.outputs));
  }

  /** @type {api.Model["trace"]} */
  async trace(pixels) {
    checkPixels(pixels);
    return this.#file.use((model) => trace(model, pixels));
  }

  /** @type {api.Model["gradient"]} */
  async gradient(pixels, index) {
    checkPixels(pixels);
    if (!Number.isSafeInteger(index)) throw new TypeError(`the index must be a whole number from 0 to ${this.outputs - 1}`);
    return this.#file.use((model) => gradient(model, pixels, index));
  }

  /** @type {api.Model["evaluate"]} */
  async evaluate(source, options = {}) {
    const { classes: names } = asText(options);
    return this.#file.use((model) =>
      withData(source, async (data) => (await hub({ op: "evaluate", value: { job: newJob(), model, data, names } })).value));
  }

  /** @type {api.Model["save"]} */
  async save(format = "safetensors") {
    const { bytes } = await this.#file.use((model) => hub({ op: "export", value: { model, format: String(format) } }));
    return /** @type {Bytes} */ (bytes);
  }

  dispose() {
    this.#file.dispose();
  }
}
