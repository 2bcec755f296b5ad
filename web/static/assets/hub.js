// The hub owns what must last: downloads, models and workers. Views and engines
// both call it. It answers for files itself, and passes other requests to an engine.

import { fail } from "./channel.js";
import { download, fetchBlob, unpack } from "./files.js";
import { startEngine } from "./workers.js";

/**
 * @import { Service } from "./channel.js"
 * @import { Engine } from "./workers.js"
 */

const shipped = ["reader", "classic"];

/**
 * The reader's heap is small, and should seldom pause. A job's is mostly images,
 * and memory that WebAssembly has taken is never given back.
 */
const heapGrowth = { reader: 400, job: 10 };

/** The model files by id. @type {Map<string, Blob>} */
const models = new Map();
let modelsKept = 0;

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
  const id = `model-${++modelsKept}`;
  models.set(id, file);
  return id;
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
  try {
    return await engine.call(request, emit);
  } finally {
    jobs.delete(request.value.job);
    /** @type {Engine | undefined} */ (spare)?.end();
    spare = engine;
  }
}

/** @type {Record<string, Service>} */
const operations = {
  /** Opens a model from bytes, or else from the shipped name or URL in `value`. */
  async load({ value: source, bytes }) {
    const model = keep(bytes ? new Blob([bytes]) : shipped.includes(source) ? new Blob([await unpack(`${source}.safetensors`)]) : await fetchBlob(source));
    try {
      return await askReader({ op: "describe", value: { model } });
    } catch (error) {
      models.delete(model);
      throw error;
    }
  },

  keep: async ({ bytes }) => ({ value: keep(new Blob(bytes ? [bytes] : [])) }),

  async file({ value }) {
    const file = models.get(value.model);
    if (!file) throw fail({ message: "that model is no longer loaded" });
    return { bytes: new Uint8Array(await file.arrayBuffer()) };
  },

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
