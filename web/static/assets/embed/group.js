// The figures of one page. They share what they load, and find each other by name.

import { Holder, Holds } from "./holds.js";

/**
 * @import { Emit, Reply, Request, Service } from "../hub/service.js"
 * @import { Session } from "./session.js"
 */

/** Node.DOCUMENT_POSITION_FOLLOWING */
const following = 4;

export class Group {
  /** @type {Set<Session>} */
  sessions = new Set();

  /** @type {Map<string, Promise<any>>} */
  #loads = new Map();
  /** Their files, which stay for the figures to come. */
  #loaded;

  /** @param {Service} hub */
  constructor(hub) {
    this.hub = hub;
    this.holds = new Holds(hub);
    this.#loaded = new Holder(this.holds);
  }

  /**
   * Tells the views that a change concerns.
   * @param {(session: Session) => boolean} isConcerned
   */
  update(isConcerned) {
    for (const session of this.sessions) {
      if (isConcerned(session)) session.update();
    }
  }

  /**
   * Returns the figures in the page that have a name or an id, in the page's order.
   * @param {string} name
   */
  named(name) {
    return [...this.sessions]
      .filter(({ attributes, element }) => name && element.isConnected && [attributes.name, attributes.id].includes(name))
      .sort((a, b) => (a.element.compareDocumentPosition(b.element) & following ? -1 : 1));
  }

  /**
   * Loads a model or some data once, however many figures name it.
   * @template {"load" | "loadData"} O
   * @param {Request<O>} request
   * @param {Emit} [emit]
   * @returns {Promise<Reply<O>>}
   */
  load(request, emit) {
    const key = JSON.stringify(request);
    let reply = this.#loads.get(key);
    if (!reply) {
      reply = this.hub(request, emit);
      reply.then(({ value }) => this.#loaded.hold([value.id]), () => this.#loads.delete(key));
      this.#loads.set(key, reply);
    }
    return reply;
  }

  /** Forgets what has been loaded, when the hub has lost it. */
  reset() {
    this.#loads.clear();
  }
}
