// Jobs are long requests, such as training runs. Each has a worker to itself, and they wait in a queue for one.

import { fail } from "./failure.js";

/**
 * @import { AnyRequest, Emit, Op, Reply, Request } from "./service.js"
 * @import { Member, Pool } from "./pool.js"
 */

/**
 * @typedef {object} Job
 * @property {AnyRequest} request
 * @property {Emit} [emit]
 * @property {(reply: Promise<any>) => void} answer
 * @property {Member} [member] its worker, once it has begun
 * @property {boolean} [paused]
 */

/** How many jobs that have ended, or have not begun, are known by name. Older ones are forgotten. */
export const mostRemembered = 256;

/** A paused run keeps its worker, and leaves its core to the next. There may be so many more workers than cores. */
export const mostExtra = 4;

export const stopped = () => fail({ code: "stopped", message: "stopped" });

/** @param {Map<string, unknown> | Set<string>} names */
function forgetOldest(names) {
  const [oldest] = names.keys();
  if (names.size > mostRemembered) names.delete(oldest);
}

/**
 * A run that is to stop before its first step is brief, and does not count as one.
 * @param {Job} job
 */
const isRun = ({ request }) => request.op === "train" && request.value.first !== "stop";

export class Jobs {
  /** Those that are waiting or running, by name, in the order in which they came. @type {Map<string, Job>} */
  #jobs = new Map();
  /** Commands for jobs that have not begun. @type {Map<string, Request<"control">[]>} */
  #early = new Map();
  /** @type {Set<string>} */
  #ended = new Set();
  #pool;
  #changed;

  /**
   * @param {Pool} pool
   * @param {() => void} changed is called when a job has begun, paused or ended
   */
  constructor(pool, changed) {
    this.#pool = pool;
    this.#changed = changed;
  }

  /** The jobs that are using a core. */
  get active() {
    return [...this.#jobs.values()].filter(({ member, paused }) => member && !paused);
  }

  /** @param {string} name */
  workerOf(name) {
    return this.#jobs.get(name)?.member;
  }

  /**
   * Runs a job when its turn comes. If that is not at once, it emits "waiting".
   * @template {Op} O
   * @param {string} name
   * @param {Request<O>} request
   * @param {Emit} [emit]
   * @returns {Promise<Reply<O>>}
   */
  async run(name, request, emit) {
    const { promise, resolve } = Promise.withResolvers();
    /** @type {Job} */
    const job = { request, emit, answer: resolve };
    this.#jobs.set(name, job);
    this.#admit();
    if (this.#early.get(name)?.some(({ value }) => value.command === "stop")) this.#cancel(job); // it has not begun
    if (!job.member) queueMicrotask(() => job.member || emit?.("waiting", {})); // once its caller is listening
    try {
      return await promise;
    } finally {
      if (job.member?.job === name) job.member.job = undefined;
      this.#jobs.delete(name);
      this.#early.delete(name);
      forgetOldest(this.#ended.add(name));
      this.#admit();
      this.#pool.shrink();
    }
  }

  /**
   * Passes a command to its job, now or when that begins. A job that has ended needs none.
   * @param {Request<"control">} command
   */
  async control(command) {
    const name = command.value.job;
    const job = this.#jobs.get(name);
    if (job?.member) return job.member.call(command);
    if (job && command.value.command === "stop") this.#cancel(job);
    else if (job || !this.#ended.has(name)) forgetOldest(this.#early.set(name, [...(this.#early.get(name) ?? []), command]));
    return {};
  }

  /**
   * Ends a job that has not begun. A run still replies with its first weights, and so goes ahead of the others.
   * @param {Job} job
   */
  #cancel(job) {
    const { request } = job;
    if (request.op === "train") {
      job.request = { ...request, value: { ...request.value, first: "stop" } };
      this.#admit();
    } else {
      this.#jobs.delete(request.value.job);
      job.answer(Promise.reject(stopped()));
    }
  }

  /** Begins the jobs for which there is room. Someone is watching for a lesson or a score, so one such never waits for runs. */
  #admit() {
    for (const [name, job] of this.#jobs) {
      if (job.member) continue;
      const { active } = this;
      const { size, members } = this.#pool;
      const free = members.find((member) => member.job === undefined);
      const hasCore = active.length < size && (free || members.length < size + mostExtra);
      if (hasCore || !isRun(job) && active.every(isRun)) this.#begin(name, job, free ?? this.#pool.grow());
    }
    this.#changed();
  }

  /** @type {(name: string, job: Job, member: Member) => void} */
  #begin(name, job, member) {
    job.member = member;
    member.job = name;
    job.answer(member.call(job.request, (...emitted) => {
      const [kind, event] = emitted;
      if (kind === "progress" && event.value.paused !== !!job.paused) {
        job.paused = event.value.paused;
        this.#admit();
      }
      job.emit?.(...emitted);
    }));
    for (const command of this.#early.get(name) ?? []) {
      member.call(command).catch(() => {}); // the job's own reply reports a dead worker
    }
    this.#early.delete(name);
  }
}
