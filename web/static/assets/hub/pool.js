// The workers. Short requests share one, the reader, so that they never wait for a job.
// The others run jobs (jobs.js), or help with work that has been shared out (sharing.js).

/**
 * @import { Service } from "./service.js"
 * @import { Role } from "./choice.js"
 * @typedef {{call: Service, end: () => void, ended: boolean}} Engine a running worker
 */

/** How long workers stay once there is nothing to do, in milliseconds. One stays for good, with its images. */
export const idleTime = 30_000;

/**
 * Returns how many workers may compute at once: one for each core, but only one for each
 * gigabyte, since a worker with all of MNIST and a large network takes a few hundred megabytes.
 * @param {{hardwareConcurrency?: number, deviceMemory?: number}} device only some browsers tell their memory
 */
export const poolSize = ({ hardwareConcurrency = 1, deviceMemory = 4 }) =>
  Math.max(1, Math.min(hardwareConcurrency, Math.floor(deviceMemory), 8));

/** An engine, and what it is doing. */
export class Member {
  /** The name of its job, if it has one. @type {string | undefined} */
  job;
  /** How many requests it has not yet answered. */
  load = 0;
  /** It has answered a request, and so its program is running. */
  ready = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** @type {Service} */
  call = async (request, emit) => {
    this.load++;
    try {
      return await this.engine.call(request, emit);
    } finally {
      this.load--;
      this.ready = true;
    }
  };
}

export class Pool {
  /** @type {Member[]} */
  #members = [];
  /** @type {Member | undefined} */
  #reader;
  /** The last worker to convert a file. @type {Engine | undefined} */
  #converter;
  #idling = 0;
  #start;

  /**
   * @param {(role: Role) => Engine} start starts a worker
   * @param {number} size how many may compute at once
   */
  constructor(start, size) {
    this.#start = start;
    this.size = size;
  }

  get reader() {
    if (!this.#reader || this.#reader.engine.ended) this.#reader = new Member(this.#start("reader"));
    return this.#reader;
  }

  /** The live workers other than the reader, oldest first. */
  get members() {
    return (this.#members = this.#members.filter(({ engine }) => !engine.ended));
  }

  /** Starts another worker. */
  grow() {
    const member = new Member(this.#start("job"));
    this.#members.push(member);
    return member;
  }

  /** Ends the idle workers beyond the pool's size, and after a while all but one. */
  shrink() {
    this.#keep(this.size);
    clearTimeout(this.#idling);
    if (this.members.length > 1) this.#idling = setTimeout(() => this.#keep(1), idleTime);
  }

  /** Ends every idle worker, which is the only way for WebAssembly to give memory back. */
  trim() {
    this.#keep(0);
    if (this.#reader?.load === 0) this.#reader.engine.end();
    this.#converter?.end();
  }

  /** @param {number} count */
  #keep(count) {
    for (const member of [...this.members].reverse()) {
      if (this.members.length > count && member.load === 0) member.engine.end();
    }
  }

  /** Answers a request that reads or writes other programs' files. @type {Service} */
  convert = async (request, emit) => {
    const engine = this.#converter && !this.#converter.ended ? this.#converter : this.#start("files");
    this.#converter = undefined;
    try {
      return await engine.call(request, emit);
    } finally {
      // Reading data has grown the worker to hold all the images twice.
      if (request.op === "readData" || this.#converter) engine.end();
      else this.#converter = engine;
    }
  };
}
