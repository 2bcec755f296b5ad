// The files that the hub holds: models, trainers' memories, and the shards of users' data.

import { fail } from "./failure.js";

/** @import { Bytes } from "./service.js" */

/** Returns an id for some data. The ids of its shards begin with it. */
export const newDataId = () => `data-${Math.random()}/`;

/** @param {string} id */
export const isData = (id) => id.startsWith("data-");

export class HeldFiles {
  /** @type {Map<string, Blob>} */
  #files = new Map();
  /** @type {Map<string, Bytes>} */
  #lent = new Map();

  /**
   * @param {Blob} file
   * @param {string} [id] empty for a new one
   */
  keep(file, id) {
    id ||= `model-${Math.random()}`;
    this.#files.set(id, file);
    return id;
  }

  /**
   * Holds bytes that will soon be released, and can only be read. Making
   * and reading a Blob goes through another of the browser's processes.
   * @param {Bytes} bytes
   */
  lend(bytes) {
    const id = `lent-${Math.random()}`;
    this.#lent.set(id, bytes);
    return id;
  }

  /**
   * Returns a copy of part of a file.
   * @param {string} id
   */
  async read(id, from = 0, to = Infinity) {
    const lent = this.#lent.get(id);
    if (lent) return lent.slice(from, to);
    const file = this.get(id);
    const isWhole = from === 0 && to >= file.size; // a slice is one more Blob to make
    return new Uint8Array(await (isWhole ? file : file.slice(from, Math.min(to, file.size))).arrayBuffer());
  }

  /** @param {string} id */
  get(id) {
    const file = this.#files.get(id);
    if (!file) throw fail({ code: "not-loaded", message: "that model is no longer loaded" });
    return file;
  }

  /**
   * Returns how many bytes it has let go of.
   * @param {string} id of a file, or of data, for all its shards
   */
  release(id) {
    this.#lent.delete(id);
    let size = 0;
    for (const name of isData(id) ? [...this.#files.keys()].filter((name) => name.startsWith(id)) : [id]) {
      size += this.#files.get(name)?.size ?? 0;
      this.#files.delete(name);
    }
    return size;
  }
}
