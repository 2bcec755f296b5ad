/** @import { Emit, Emitted, Request, Service } from "../hub/service.js" */

/** A training job of a figure. It goes on without a view, and keeps its events for the next. */
export class Leg {
  ended = false;

  /** Every epoch, and the latest of each other event, in the order in which they came. @type {Map<string, Emitted>} */
  #log = new Map();
  /** @type {{view: number, emit?: Emit} | undefined} */
  #follower;

  /**
   * @param {Service} hub
   * @param {Request<"train">} request
   * @param {Emit} hear gets each event once, as it happens
   */
  constructor(hub, request, hear) {
    this.reply = hub(request, (...emitted) => {
      const [name, event] = emitted;
      const key = name === "epoch" ? `epoch ${event.value.epoch}` : name;
      this.#log.delete(key);
      this.#log.set(key, emitted);
      hear(...emitted);
      this.#follower?.emit?.(...emitted);
    }).finally(() => (this.ended = true));
  }

  /**
   * Gives a view the events that it has not heard, those to come, and then the reply.
   * @param {number} view counts the figure's views
   * @param {Emit} [emit]
   */
  follow(view, emit) {
    if (view !== this.#follower?.view) {
      for (const emitted of this.#log.values()) emit?.(...emitted);
    }
    this.#follower = { view, emit };
    return this.reply;
  }
}
