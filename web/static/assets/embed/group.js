// The figures of one page. They share what they load, and find each other by name.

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

  /** @param {Service} hub */
  constructor(hub) {
    this.hub = hub;
  }

  /** Tells each view of what has changed for it. */
  update() {
    for (const session of this.sessions) session.update();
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
    const reply = this.#loads.get(key) ?? this.hub(request, emit);
    this.#loads.set(key, reply);
    reply.catch(() => this.#loads.delete(key));
    return reply;
  }

  /** Forgets what has been loaded, when the hub has lost it. */
  reset() {
    this.#loads.clear();
  }
}
