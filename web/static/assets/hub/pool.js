// Decides which worker answers a request. Short requests share one, so that they
// never wait for a job, and each job has one to itself.

/**
 * @import { Emit, Op, Reply, Request, Service } from "./service.js"
 * @import { Role } from "./choice.js"
 * @typedef {{call: Service, end: () => void, ended: boolean}} Engine a running worker
 */

/** How many jobs that have ended, or have not begun, are known by name. Older ones are forgotten. */
export const mostRemembered = 256;

/** @param {Map<string, unknown> | Set<string>} names */
function forgetOldest(names) {
  const [oldest] = names.keys();
  if (names.size > mostRemembered) names.delete(oldest);
}

export class Pool {
  /** @type {Engine | undefined} */
  #reader;
  /** The worker of each job in progress. @type {Map<string, Engine>} */
  #running = new Map();
  /** The last worker of each role to finish, kept for the images that it has loaded. @type {Map<Role, Engine>} */
  #spares = new Map();
  /** Commands for jobs that have not begun. @type {Map<string, Request<"control">[]>} */
  #early = new Map();
  /** @type {Set<string>} */
  #ended = new Set();
  #start;

  /** @param {(role: Role) => Engine} start starts a worker */
  constructor(start) {
    this.#start = start;
  }

  /** Answers a short request. @type {Service} */
  ask = async (request, emit) => {
    if (!this.#reader || this.#reader.ended) this.#reader = this.#start("reader");
    return this.#reader.call(request, emit);
  };

  /**
   * Runs a job, and passes it the commands that came before it.
   * @template {Op} O
   * @param {string} job
   * @param {Request<O>} request
   * @param {Emit} [emit]
   * @returns {Promise<Reply<O>>}
   */
  async run(job, request, emit) {
    const engine = this.#take("job");
    this.#running.set(job, engine);
    try {
      const reply = engine.call(request, emit);
      for (const command of this.#early.get(job) ?? []) {
        engine.call(command).catch(() => {}); // the job's own reply reports a dead worker
      }
      this.#early.delete(job);
      return await reply;
    } finally {
      this.#running.delete(job);
      forgetOldest(this.#ended.add(job));
      this.#putBack("job", engine);
    }
  }

  /**
   * Passes a command to its job, now or when that begins. A job that has ended needs none.
   * @param {Request<"control">} command
   */
  async control(command) {
    const { job } = command.value;
    const engine = this.#running.get(job);
    if (engine) return engine.call(command);
    if (!this.#ended.has(job)) forgetOldest(this.#early.set(job, [...(this.#early.get(job) ?? []), command]));
    return {};
  }

  /** Answers a request that reads or writes other programs' files. @type {Service} */
  convert = async (request, emit) => {
    const engine = this.#take("files");
    try {
      return await engine.call(request, emit);
    } finally {
      // Reading data has grown the worker to hold all the images twice.
      if (request.op === "readData") engine.end();
      else this.#putBack("files", engine);
    }
  };

  /** @param {Role} role */
  #take(role) {
    const spare = this.#spares.get(role);
    this.#spares.delete(role);
    return spare && !spare.ended ? spare : this.#start(role);
  }

  /**
   * Only one worker of a role is kept, since WebAssembly never gives memory back.
   * @param {Role} role
   * @param {Engine} engine
   */
  #putBack(role, engine) {
    this.#spares.get(role)?.end();
    this.#spares.set(role, engine);
  }
}
