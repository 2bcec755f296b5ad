// Shares work among the cores that no job is using. The work comes in tasks of a fixed size, whose results
// are the same wherever they run. Each has an owner, the worker that does it if no other can.

import { stopped } from "./jobs.js";

/**
 * @import { AnyRequest, Op, Reply, Request } from "./service.js"
 * @import { Member, Pool } from "./pool.js"
 */

/**
 * @typedef {object} Task
 * @property {AnyRequest} request
 * @property {Member} owner
 * @property {() => boolean} ownerIsIdle it has nothing to do but wait for this task
 * @property {PromiseWithResolvers<any>} result
 * @property {Member} [member] the worker that has it
 */

/** A worker has so many tasks at once, so that the next is at hand when it ends one. */
const tasksAtOnce = 2;

export class Sharing {
  /** Those that are waiting or running, oldest first. @type {Set<Task>} */
  #tasks = new Set();
  /** A helper has died or has not started, so no more are started until the present tasks are done. */
  #failed = false;
  #pool;
  #coresInUse;

  /**
   * @param {Pool} pool
   * @param {() => number} coresInUse by jobs
   */
  constructor(pool, coresInUse) {
    this.#pool = pool;
    this.#coresInUse = coresInUse;
  }

  /**
   * Has some worker answer a request.
   * @template {Op} O
   * @param {Request<O>} request
   * @param {Member} owner
   * @param {() => boolean} ownerIsIdle
   * @returns {Promise<Reply<O>>}
   */
  run(request, owner, ownerIsIdle) {
    const result = Promise.withResolvers();
    this.#tasks.add({ request, owner, ownerIsIdle, result });
    this.dispatch();
    return result.promise;
  }

  /**
   * Drops the tasks of a job that has ended, and stops those that have begun.
   * @param {string} job
   */
  cancel(job) {
    for (const task of this.#tasks) {
      if (task.request.value.job !== job) continue;
      this.#tasks.delete(task);
      task.result.reject(stopped());
      task.member?.call({ op: "control", value: { job, command: "stop" } }).catch(() => {});
    }
  }

  /** Hands out the tasks that some worker has room for. */
  dispatch() {
    const tasks = [...this.#tasks];
    /** @type {Map<Member | undefined, number>} */
    const counts = new Map();
    for (const { member } of tasks) counts.set(member, (counts.get(member) ?? 0) + 1);
    /** @param {Member} member */
    const count = (member) => counts.get(member) ?? 0;

    const pool = this.#pool;
    const readerHasTasks = tasks.some(({ owner }) => owner.job === undefined);
    const spareCores = Math.max(pool.size - this.#coresInUse() - Number(readerHasTasks), 0);
    const helpers = pool.members.filter(({ job }) => job === undefined).slice(0, spareCores);
    const canGrow = helpers.length < spareCores && pool.members.length < pool.size && !this.#failed;
    let isShort = false;
    for (const task of tasks.filter(({ member }) => !member)) {
      const ownerTakesPart = task.ownerIsIdle() || helpers.length === 0 && !canGrow;
      const [member] = [...(ownerTakesPart ? [task.owner] : []), ...helpers.filter(({ ready }) => ready)]
        .filter((member) => count(member) < tasksAtOnce)
        .sort((a, b) => count(a) - count(b));
      if (member) {
        counts.set(member, count(member) + 1);
        this.#give(task, member);
      } else {
        isShort = true;
      }
    }
    if (isShort && canGrow && helpers.every(({ ready }) => ready)) this.#recruit();
    if (tasks.length === 0) this.#failed = false;
  }

  /** Starts a helper. It gets no task until it runs, since the others may well finish first. */
  async #recruit() {
    await this.#pool.grow().call({ op: "kernels" }).catch(() => (this.#failed = true));
    this.dispatch();
    this.#pool.shrink();
  }

  /** @type {(task: Task, member: Member) => Promise<void>} */
  async #give(task, member) {
    task.member = member;
    try {
      task.result.resolve(await member.call(task.request));
      this.#tasks.delete(task);
    } catch (error) {
      this.#failed ||= member.engine.ended;
      // The task of a helper that has died goes back in the queue, unless its bytes have gone with it.
      if (member.engine.ended && member !== task.owner && !task.request.bytes) {
        task.member = undefined;
      } else {
        task.result.reject(error);
        this.#tasks.delete(task);
      }
    }
    this.dispatch();
    if (this.#tasks.size === 0) this.#pool.shrink();
  }
}
