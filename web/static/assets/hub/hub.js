// The hub owns what must last: downloads, models, data and workers. Views and engines
// both call it. It answers for files itself, and passes other requests to an engine.

import { fail } from "./channel.js";
import { download, unpack } from "./files.js";
import { bestProgram, program } from "./programs.js";
import { startEngine } from "./workers.js";

/**
 * @import { Service } from "./channel.js"
 * @import { Engine } from "./workers.js"
 */

export const shipped = ["reader", "classic"];

/** In megabytes, as weights.MaxFileSize. It is checked here too, so that a larger file is never read. */
export const largestModel = 64;

/**
 * The reader's heap is small, and should seldom pause. A job's is mostly images,
 * and memory that WebAssembly has taken is never given back.
 */
const heapGrowth = { reader: 400, job: 10 };

/** What only the larger program can do: web/exchange. */
const labOperations = ["import", "export", "expand", "readData"];

/** Model files and the shards of users' data, by id. @type {Map<string, Blob>} */
const held = new Map();

/** How long a run's snapshot outlasts the next, in milliseconds, for requests that are on their way. */
const snapshotGrace = 10_000;

/** Answers short requests, so that they never wait for a job. @type {Engine | undefined} */
let reader;

/** The engine of each job in progress. @type {Map<string, Engine>} */
const jobs = new Map();

/** The last engine to finish a job, kept for the images that it has loaded. @type {Engine | undefined} */
let spare;

/** @param {string} name */
const shardPath = (name) => `../../data/mnist-${encodeURIComponent(name)}`;

/** @type {(file: Blob, id?: string) => string} */
function keep(file, id = `model-${Math.random()}`) {
  held.set(id, file);
  return id;
}

/** @param {string} id */
function fileOf(id) {
  const file = held.get(id);
  if (!file) throw fail({ message: "that model is no longer loaded" });
  return file;
}

/** @param {string} id of a model, or of data, whose shards' ids begin with it */
function release(id) {
  held.delete(id);
  if (id?.startsWith("data-")) for (const name of held.keys()) if (name.startsWith(id)) held.delete(name);
}

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** @type {Service} */
function askReader(request, emit) {
  if (!reader || reader.ended) reader = startEngine(hub, heapGrowth.reader, bestProgram("app"));
  return reader.call(request, emit);
}

/** @type {Service} */
async function runJob(request, emit) {
  const name = labOperations.includes(request.op) ? "lab" : bestProgram("app"), job = request.value.job ?? `job-${Math.random()}`;
  const engine = spare && !spare.ended && [name, "lab"].includes(spare.program) ? spare : startEngine(hub, heapGrowth.job, name);
  if (engine === spare) spare = undefined;
  jobs.set(job, engine);
  /** @type {string | undefined} */
  let snapshot;
  /** @param {string} [next] */
  const supersede = (next) => {
    if (snapshot) setTimeout(release, snapshotGrace, snapshot);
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
    jobs.delete(job);
    if (request.op === "readData") engine.end(); // which has grown to hold all the images twice
    else {
      spare?.end();
      spare = engine;
    }
  }
}

/** @type {Record<string, Service>} */
const operations = {
  greet: async () => ({}),

  /** Has a program ready for the workers. */
  open: () => program(bestProgram("app")).then(() => ({})),

  /** Replies with a program for a view in another frame. */
  async program({ value: least }, emit) {
    const name = bestProgram(least);
    await program(name, (...sizes) => emit?.("progress", { value: sizes }));
    return { bytes: await unpack(`${name}.wasm`) };
  },

  asset: async ({ value: name }) => ({ bytes: await unpack(encodeURIComponent(name)) }),

  /** Opens a model from a Blob or a shipped name. One in Inkling's own format needs only the reader. */
  async load({ value: { source, hints } }) {
    const file = source instanceof Blob ? source : new Blob([await unpack(`${encodeURIComponent(source)}.safetensors`)]);
    if (file.size > largestModel << 20) throw fail({ message: `the file is larger than ${largestModel} MB` });
    const model = keep(file);
    let own;
    try {
      own = Object.keys(hints ?? {}).length ? null : (await askReader({ op: "describe", value: { model } })).value;
      return own ? { value: own } : await runJob({ op: "import", value: { model, hints } });
    } finally {
      if (!own) release(model);
    }
  },

  /** Opens data from a list of Files. */
  async loadData({ value: { source, folder } }, emit) {
    const id = `data-${Math.random()}/`, files = /** @type {File[]} */ (source).map((file) => ({ id: keep(file), name: file.name, size: file.size }));
    try {
      return await runJob({ op: "readData", value: { id, files, folder } }, emit);
    } finally {
      for (const file of files) release(file.id);
    }
  },

  keep: async ({ value: id, bytes }) => ({ value: keep(new Blob(bytes ? [bytes] : []), id ?? undefined) }),

  /** Gives a model a second id, to be released apart from the first. */
  copy: async ({ value: info }) => ({ value: { ...info, id: keep(fileOf(info.id)) } }),

  file: async ({ value: { model, from, to } }) => ({ bytes: await bytesOf(fileOf(model).slice(from, to)) }),

  export: (request) => (request.value.format === "safetensors" ? operations.file : runJob)(request),

  release: async ({ value }) => ({ value: release(value.model) }),

  async prefetch({ value: names }) {
    for (const name of names) download(shardPath(name));
    return {};
  },

  shard: async ({ value: name }) => ({ bytes: await (name.startsWith("data-") ? bytesOf(fileOf(name)) : unpack(shardPath(name))) }),

  control: async (request) => (await jobs.get(request.value.job)?.call(request)) ?? {},
};

/** A request that names a job gets a worker to itself. @type {Service} */
export function hub(request, emit) {
  if (Object.hasOwn(operations, request.op)) return operations[request.op](request, emit);
  return (request.value?.job || labOperations.includes(request.op) ? runJob : askReader)(request, emit);
}
