import { Holder } from "./holds.js";
import { filesOf } from "./view-files.js";

/**
 * @import { Emit, Emitted, Request } from "../hub/service.js"
 * @import { Group } from "./group.js"
 * @import { ViewFiles } from "./view-files.js"
 */

/** A training job of a figure. It goes on without a view, and keeps its events and their files for the next. */
export class Leg {
  ended = false;

  /** Every epoch, and the latest of each other event, in the order in which they came. @type {Map<string, Emitted>} */
  #log = new Map();
  /** @type {{view: ViewFiles, emit: Emit} | undefined} */
  #follower;
  #files;

  /**
   * @param {Group} group
   * @param {Request<"train">} request
   * @param {Emit} hear gets each event once, as it happens
   */
  constructor({ hub, holds }, request, hear) {
    const start = [request.value.model, request.value.memory];
    this.#files = new Holder(holds);
    this.#files.hold(start);
    this.reply = hub(request, (...emitted) => {
      const [name, event] = emitted;
      const key = name === "epoch" ? `epoch ${event.value.epoch}` : name;
      this.#log.delete(key);
      this.#log.set(key, emitted);
      if (filesOf(emitted).length > 0) this.#holdLogAnd(start);
      hear(...emitted);
      this.#follower?.emit(...emitted);
    }).then(
      (reply) => {
        this.#end(reply.value.model.id);
        return reply;
      },
      (error) => {
        this.#end();
        throw error;
      },
    );
  }

  /** @param {import("./holds.js").Ids} others */
  #holdLogAnd(others) {
    this.#files.holdOnly([...[...this.#log.values()].flatMap(filesOf), ...others]);
  }

  /** @param {string} [result] the id of the weights that it ends with */
  #end(result) {
    this.ended = true;
    this.#log.delete("snapshot"); // which no later view has a use for
    this.#holdLogAnd([result]);
  }

  /**
   * Gives a view the events that it has not heard, those to come, and then the reply.
   * @param {ViewFiles} view
   * @param {Emit} [emit]
   */
  async follow(view, emit) {
    const tell = view.telling(emit);
    if (view !== this.#follower?.view) {
      for (const emitted of this.#log.values()) tell(...emitted);
    }
    this.#follower = { view, emit: tell };
    const reply = await this.reply;
    view.hold([reply.value.model.id]);
    return reply;
  }

  /** Lets go of its files once it has ended. No view may follow it afterwards. */
  async retire() {
    await this.reply.catch(() => {}); // the session has reported that
    this.#files.holdOnly([]);
  }
}
