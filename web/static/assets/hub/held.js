// The files that the hub holds: models, trainers' memories, and the shards of users' data.

import { fail } from "./failure.js";

/** Returns an id for some data. The ids of its shards begin with it. */
export const newDataId = () => `data-${Math.random()}/`;

/** @param {string} id */
export const isData = (id) => id.startsWith("data-");

export class HeldFiles {
  /** @type {Map<string, Blob>} */
  #files = new Map();

  /**
   * @param {Blob} file
   * @param {string} [id] empty for a new one
   */
  keep(file, id) {
    id ||= `model-${Math.random()}`;
    this.#files.set(id, file);
    return id;
  }

  /** @param {string} id */
  get(id) {
    const file = this.#files.get(id);
    if (!file) throw fail({ code: "not-loaded", message: "that model is no longer loaded" });
    return file;
  }

  /** @param {string} id of a file, or of data, for all its shards */
  release(id) {
    this.#files.delete(id);
    if (!isData(id)) return;
    for (const shard of this.#files.keys()) {
      if (shard.startsWith(id)) this.#files.delete(shard);
    }
  }
}

/** How long a file of a run outlasts the next, in milliseconds, for requests that are on their way. */
export const grace = 10_000;

/** Holds only the latest of a series, such as a run's snapshots. */
export class Series {
  /** @type {string[]} */
  #latest = [];
  #held;

  /** @param {HeldFiles} held */
  constructor(held) {
    this.#held = held;
  }

  /** @param {(string | undefined)[]} ids of the files that are now the latest; none ends the series */
  advance(...ids) {
    for (const id of this.#latest) {
      if (!ids.includes(id)) setTimeout(() => this.#held.release(id), grace);
    }
    this.#latest = ids.flatMap((id) => id || []);
  }
}
