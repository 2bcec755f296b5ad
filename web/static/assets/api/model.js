// A network, in the API.

import { hub } from "../hub/connection.js";
import { decodePicture } from "../page/picture.js";
import { asText } from "./arguments.js";
import { withData } from "./data.js";
import { Handle, newJob } from "./handles.js";
import { predict } from "./predict.js";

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
    if (!ArrayBuffer.isView(pixels) || pixels.BYTES_PER_ELEMENT !== 1) throw new TypeError("the pixels must be a Uint8Array");
    return this.#file.use((model) => predict(model, pixels, this.outputs));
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
