// The hub owns what must last: downloads, models and workers. Views and engines
// both call it. It answers for files itself, and passes other requests to an engine.

import { fail } from "./channel.js";
import { bestProgram, download, program, unpack } from "./files.js";
import { startEngine } from "./workers.js";

/**
 * @import { Service } from "./channel.js"
 * @import { Engine } from "./workers.js"
 */

export const shipped = ["reader", "classic"];

/**
 * The reader's heap is small, and should seldom pause. A job's is mostly images,
 * and memory that WebAssembly has taken is never given back.
 */
const heapGrowth = { reader: 400, job: 10 };

/** The model files by id. @type {Map<string, Blob>} */
const models = new Map();

/** How long a run's snapshot outlasts the next, in milliseconds, for requests that are on their way. */
const snapshotGrace = 10_000;

/** Answers short requests, so that they never wait for a job. @type {Engine | undefined} */
let reader;

/** The engine of each job in progress. @type {Map<string, Engine>} */
const jobs = new Map();

/** The last engine to finish a job, kept for the images that it has loaded. @type {Engine | undefined} */
let spare;

/** @param {string} name */
const shardPath = (name) => `../../data/mnist-${name}`;

/** @param {Blob} file */
function keep(file) {
  const id = `model-${Math.random()}`;
  models.set(id, file);
  return id;
}

/** @param {string} id */
function fileOf(id) {
  const file = models.get(id);
  if (!file) throw fail({ message: "that model is no longer loaded" });
  return file;
}

/** @type {Service} */
function askReader(request, emit) {
  if (!reader || reader.ended) reader = startEngine(hub, heapGrowth.reader);
  return reader.call(request, emit);
}

/** @type {Service} */
async function runJob(request, emit) {
  const engine = spare && !spare.ended ? spare : startEngine(hub, heapGrowth.job);
  spare = undefined;
  jobs.set(request.value.job, engine);
  /** @type {string | undefined} */
  let snapshot;
  /** @param {string} [next] */
  const supersede = (next) => {
    setTimeout(/** @param {string} id */ (id) => models.delete(id), snapshotGrace, snapshot);
    snapshot = next;
  };
  try {
    const reply = await engine.call(request, (name, event) => {
      if (name === "snapshot") supersede(event.value.id);
      emit?.(name, event);
    });
    supersede();
    return reply;
  } finally {
    jobs.delete(request.value.job);
    /** @type {Engine | undefined} */ (spare)?.end();
    spare = engine;
  }
}

/** @type {Record<string, Service>} */
const operations = {
  greet: async () => ({}),

  /** Has a program ready for the workers. */
  open: () => program().then(() => ({})),

  /** Replies with a program for a view in another frame. */
  async program({ value: least }) {
    const name = bestProgram(least);
    await program(name);
    return { bytes: await unpack(`${name}.wasm`) };
  },

  asset: async ({ value: name }) => ({ bytes: await unpack(encodeURIComponent(name)) }),

  /** Opens a model from a Blob or a shipped name. */
  async load({ value: source }) {
    const model = keep(source instanceof Blob ? source : new Blob([await unpack(`${encodeURIComponent(source)}.safetensors`)]));
    try {
      return await askReader({ op: "describe", value: { model } });
    } catch (error) {
      models.delete(model);
      throw error;
    }
  },

  keep: async ({ bytes }) => ({ value: keep(new Blob(bytes ? [bytes] : [])) }),

  /** Gives a model a second id, to be released apart from the first. */
  copy: async ({ value: info }) => ({ value: { ...info, id: keep(fileOf(info.id)) } }),

  file: async ({ value }) => ({ bytes: new Uint8Array(await fileOf(value.model).arrayBuffer()) }),

  release: async ({ value }) => ({ value: models.delete(value.model) }),

  async prefetch({ value: names }) {
    for (const name of names) download(shardPath(name));
    return {};
  },

  shard: async ({ value: name }) => ({ bytes: await unpack(shardPath(name)) }),

  control: async (request) => (await jobs.get(request.value.job)?.call(request)) ?? {},
};

/** A request that names a job gets a worker to itself. @type {Service} */
export function hub(request, emit) {
  const serve = Object.hasOwn(operations, request.op) ? operations[request.op] : request.value?.job ? runJob : askReader;
  return serve(request, emit);
}
