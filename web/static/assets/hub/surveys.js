// Surveys run part of a network over many images, in short tasks (web/survey). The first program cannot
// do that, and a task must not wait for a run, so they have a pool of workers of their own.

import { stopped } from "./jobs.js";

/**
 * @import { Reply, Request } from "./service.js"
 * @import { Member, Pool } from "./pool.js"
 * @typedef {{request: Request<"survey">, result: PromiseWithResolvers<Reply<"survey">>}} Task
 */

export class Surveys {
  /** Oldest first. @type {Task[]} */
  #waiting = [];
  #coresInUse;

  /**
   * @param {Pool} pool
   * @param {() => number} coresInUse by jobs
   */
  constructor(pool, coresInUse) {
    this.pool = pool;
    this.#coresInUse = coresInUse;
  }

  /**
   * Has a task done on a core that no job is using, or beside the jobs if they have all.
   * @param {Request<"survey">} request
   */
  run(request) {
    /** @type {Task} */
    const task = { request, result: Promise.withResolvers() };
    this.#waiting.push(task);
    this.#dispatch();
    return task.result.promise;
  }

  /**
   * Drops the tasks of a survey that have not begun.
   * @param {string} job
   */
  drop(job) {
    const dropped = this.#waiting.filter(({ request }) => request.value.job === job);
    this.#waiting = this.#waiting.filter((task) => !dropped.includes(task));
    for (const { result } of dropped) result.reject(stopped());
  }

  #dispatch() {
    const { pool } = this;
    const cores = Math.max(pool.size - this.#coresInUse(), 1);
    while (this.#waiting.length > 0 && pool.members.filter(({ load }) => load > 0).length < cores) {
      const [task] = this.#waiting.splice(0, 1);
      this.#give(task, pool.members.find(({ load }) => load === 0) ?? pool.grow());
    }
  }

  /** @type {(task: Task, member: Member) => Promise<void>} */
  async #give({ request, result }, member) {
    await member.call(request).then(result.resolve, result.reject);
    this.#dispatch();
    this.pool.shrink();
  }
}
