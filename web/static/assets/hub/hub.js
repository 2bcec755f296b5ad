// The hub owns what must last: downloads, models, data and workers. Views and engines
// both call it. It answers for files itself, and passes other requests to a worker.

import { download, idle, shardPath, unpack } from "./assets.js";
import { HeldFiles, isData } from "./held.js";
import { Jobs, stopped } from "./jobs.js";
import { openers } from "./opening.js";
import { Pool, poolSize } from "./pool.js";
import { programForWorker, serveProgram } from "./programs.js";
import { route } from "./service.js";
import { Sharing } from "./sharing.js";
import { Surveys } from "./surveys.js";
import { startEngine } from "./workers.js";

/**
 * @import { Emit, Handlers, Request, Service } from "./service.js"
 * @import { Role } from "./choice.js"
 */

/** Workers keep what they have opened. To be rid of so many bytes is worth starting them again. */
const worthTrimming = 1 << 20;

/** The program that trains waits so many milliseconds, so as not to delay a first answer. */
const prepareDelay = 1500;

/** @type {(hub: Service, role: Role) => import("./pool.js").Engine} */
const startWorker = (hub, role) => startEngine(hub, role, programForWorker(role));

/**
 * @param {typeof startWorker} [start] starts a worker
 * @param {number} [size] how many may compute at once
 * @returns {Service}
 */
export function createHub(start = startWorker, size = poolSize(globalThis.navigator ?? {})) {
  const held = new HeldFiles();
  const pool = new Pool((role) => start(hub, role), size);
  const jobs = new Jobs(pool, () => sharing.dispatch());
  /** @type {Sharing} */
  const sharing = new Sharing(pool, () => jobs.active.length);
  const surveys = new Surveys(new Pool(() => start(hub, "survey"), size), () => jobs.active.length);
  /** The number of the share for which each job is waiting. @type {Map<string, number>} */
  const awaited = new Map();

  /** @type {Service} */
  const ask = (request, emit) => pool.reader.call(request, emit);

  /**
   * @template {"train" | "evaluate" | "teach" | "baselines"} O
   * @param {Request<O>} request
   * @param {Emit} [emit]
   */
  function runJob(request, emit) {
    const { job } = /** @type {{job: string}} */ (request.value);
    return jobs.run(job, request, emit).finally(() => {
      sharing.cancel(job);
      awaited.delete(job);
    });
  }

  /**
   * Has each span of a job's images assessed by whichever worker is free.
   * @param {Request<"share">} request
   * @param {Emit} [emit]
   */
  async function share({ value: { number, spans, ...common }, bytes }, emit) {
    const owner = jobs.workerOf(common.job);
    if (!owner) throw stopped();
    const model = bytes ? held.lend(bytes) : common.model;
    const isAwaited = () => (awaited.get(common.job) ?? 0) >= number;
    try {
      await Promise.all((spans ?? []).map(async (span, index) => {
        const { value } = await sharing.run({ op: "assess", value: { ...common, model, span } }, owner, isAwaited);
        emit?.("assessed", { value: { ...value, index } });
      }));
      return {};
    } finally {
      if (bytes) held.release(model);
    }
  }

  /** @param {Request<"file">["value"]} args */
  const readFile = async ({ model, from, to }) => ({ bytes: await held.read(model, from, to || undefined) });

  function trim() {
    pool.trim();
    surveys.pool.trim();
  }

  /** @type {Handlers} */
  const handlers = {
    greet: async () => ({}),

    // The site's files.
    open: () => programForWorker("reader").then(() => ({})),
    program: serveProgram,
    async prepare() {
      setTimeout(() => idle().then(() => programForWorker("job")).catch(() => {}), prepareDelay); // a job reports a failure
      return {};
    },
    asset: async ({ value: name }) => ({ bytes: await unpack(encodeURIComponent(name)) }),
    shard: async ({ value: name }) => (isData(name) ? readFile({ model: name }) : { bytes: await unpack(shardPath(name)) }),
    async prefetch({ value: names }) {
      await Promise.allSettled((names ?? []).map((name) => download(shardPath(name)))); // whoever needs one reports it
      return {};
    },

    // The files that it holds.
    ...openers(held, pool),
    keep: async ({ value: id, bytes }) => ({ value: held.keep(new Blob(bytes ? [bytes] : []), id) }),
    copy: async ({ value: info }) => ({ value: { ...info, id: held.keep(held.get(info.id)) } }),
    file: ({ value }) => readFile(value),
    export: (request) => (request.value.format === "safetensors" ? readFile(request.value) : pool.convert(request)),
    expand: pool.convert,
    async release({ value }) {
      held.release(value.model);
      return {};
    },
    async dispose({ value }) {
      if (held.release(value.model) >= worthTrimming) trim();
      return {};
    },
    async trim() {
      trim();
      return {};
    },

    // Jobs.
    train: runJob,
    evaluate: (request, emit) =>
      runJob(request, emit).catch((error) => (error.code === "worker-died" ? runJob(request, emit) : Promise.reject(error))),
    teach: runJob,
    baselines: runJob,
    control: (request) => jobs.control(request),

    // Work that any worker can do.
    share,
    async help({ value: { job, number } }) {
      if (jobs.workerOf(job)) awaited.set(job, number);
      sharing.dispatch();
      return {};
    },
    predict: (request) => (request.lend ? sharing.run(request, pool.reader, () => true) : ask(request)),

    // Looking inside a network.
    survey: (request) => surveys.run(request),
    async dropSurvey({ value: job }) {
      surveys.drop(job);
      return {};
    },
  };

  const hub = route(handlers, ask);
  return hub;
}
