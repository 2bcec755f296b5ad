// The names by which the hub knows the API's objects and jobs.

import { hub } from "../hub/connection.js";
import { fail } from "../hub/failure.js";

/** @type {FinalizationRegistry<Handle>} */
const unused = new FinalizationRegistry((handle) => handle.dispose("release"));

/** The hub's file of a model or of some data. It is released when it has been disposed of, and no request needs it. */
export class Handle {
  #id;
  #scope;
  #users = 0;
  /** How it is to be released, once it has been disposed of. @type {"release" | "dispose" | undefined} */
  #op;

  /**
   * @param {object} object disposes of the file by being collected
   * @param {string} id
   * @param {Scope} [scope]
   */
  constructor(object, id, scope) {
    this.#id = id;
    this.#scope = scope;
    unused.register(object, this);
    if (scope?.closed) this.dispose();
    else scope?.handles.add(this);
  }

  /**
   * Calls work with the file's id, and keeps the file until that is done.
   * @template T
   * @param {(id: string) => Promise<T>} work
   */
  async use(work) {
    if (this.#op) throw fail({ code: "disposed", message: "that model or data has been disposed of" });
    this.#users++;
    try {
      return await work(this.#id);
    } finally {
      this.#users--;
      this.#releaseIfDone();
    }
  }

  /** @param {"release" | "dispose"} op */
  dispose(op = "dispose") {
    if (this.#op) return;
    this.#op = op;
    this.#scope?.handles.delete(this);
    this.#releaseIfDone();
  }

  #releaseIfDone() {
    if (this.#op && this.#users === 0) hub({ op: this.#op, value: { model: this.#id } }).catch(() => {});
  }
}

/** All that one call of open has led to. */
export class Scope {
  closed = false;
  /** @type {Set<Handle>} */
  handles = new Set();
  /** Those in progress. @type {Set<{stop: () => void, done: Promise<unknown>}>} */
  runs = new Set();

  check() {
    if (this.closed) throw fail({ code: "closed", message: "this Inkling has been closed: call open again" });
  }

  async close() {
    this.closed = true;
    const runs = [...this.runs];
    for (const run of runs) run.stop();
    for (const handle of this.handles) handle.dispose("release");
    await Promise.allSettled(runs.map(({ done }) => done));
    await hub({ op: "trim" });
  }
}

let jobs = 0;

export const newJob = () => `api-${++jobs}`;
