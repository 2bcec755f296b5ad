// A training run, in the API.

import { hub } from "../hub/connection.js";
import { asText } from "./arguments.js";
import { withData } from "./data.js";
import { newJob } from "./handles.js";
import { Model } from "./model.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Scope } from "./handles.js"
 * @import { Command } from "../protocol.js"
 */

export class Run extends EventTarget {
  #job = newJob();

  /**
   * @param {api.Options} options
   * @param {Scope} scope
   */
  constructor(options, scope) {
    super();
    scope.runs.add(this);
    /** @type {Promise<api.Result>} */
    this.done = this.#train(options, scope).finally(() => scope.runs.delete(this));
  }

  /** @type {(options: api.Options, scope: Scope) => Promise<api.Result>} */
  async #train({ data: source, model, ...given }, scope) {
    scope.check();
    const options = asText(model ? { ...given, layers: model.layers, loss: model.loss } : given);
    /** @param {string} [model] */
    const train = (model) =>
      withData(source, (data) =>
        hub({ op: "train", value: { job: this.#job, options, data, model } }, (name, event) => {
          this.dispatchEvent(new CustomEvent(name, { detail: event.value }));
        }));
    const { value: result } = await (model ? Model.fileOf(model).use(train) : train());
    const used = /** @type {api.UsedOptions} */ (result.options);
    return { ...result, options: used, model: new Model(result.model, scope) };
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
