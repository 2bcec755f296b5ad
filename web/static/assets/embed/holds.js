// Reference counting for the hub's files that a page's figures share. A snapshot may be in a leg's
// log, on offer, and in use in several views at once. It is released when the last of them lets go.

/**
 * @import { Service } from "../hub/service.js"
 * @typedef {(string | undefined)[]} Ids any that are missing or empty are ignored
 */

/** How many holds there are on each file. */
export class Holds {
  /** @type {Map<string, number>} */
  #counts = new Map();
  #hub;

  /** @param {Service} hub */
  constructor(hub) {
    this.#hub = hub;
  }

  /** @param {string} id */
  add(id) {
    this.#counts.set(id, (this.#counts.get(id) ?? 0) + 1);
  }

  /** @param {string} id */
  remove(id) {
    const left = (this.#counts.get(id) ?? 0) - 1;
    if (left > 0) {
      this.#counts.set(id, left);
      return;
    }
    this.#counts.delete(id);
    this.#hub({ op: "release", value: { model: id } }).catch(() => {}); // it fails only if the hub has gone
  }
}

/**
 * A page may put a removed figure back for as long as it refers to it. So what
 * such a figure holds is let go when the garbage collector takes it.
 * @type {FinalizationRegistry<{holds: Holds, ids: string[]}>}
 */
const collected = new FinalizationRegistry(({ holds, ids }) => ids.forEach((id) => holds.remove(id)));

/** The holds of one reader. It may hold a file more than once. */
export class Holder {
  /** @type {string[]} */
  #ids = [];
  #holds;

  /** @param {Holds} holds */
  constructor(holds) {
    this.#holds = holds;
    collected.register(this, { holds, ids: this.#ids });
  }

  /** @param {Ids} ids */
  hold(ids) {
    for (const id of ids.flatMap((id) => id || [])) {
      this.#ids.push(id);
      this.#holds.add(id);
    }
  }

  /**
   * Gives up one hold on a file, if it has any.
   * @param {string} id
   */
  letGo(id) {
    const index = this.#ids.indexOf(id);
    if (index < 0) return;
    this.#ids.splice(index, 1);
    this.#holds.remove(id);
  }

  /**
   * Holds these files in place of all others.
   * @param {Ids} ids
   */
  holdOnly(ids) {
    const before = this.#ids.splice(0);
    this.hold(ids);
    for (const id of before) this.#holds.remove(id);
  }
}
