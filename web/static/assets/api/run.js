// A training run, in the API.

import { hub } from "../hub/connection.js";
import { asText } from "./arguments.js";
import { withData } from "./data.js";
import { newJob } from "./handles.js";
import { Model } from "./model.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Command } from "../protocol.js"
 */

export class Run extends EventTarget {
  #job = newJob();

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
