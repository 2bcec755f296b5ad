// The hub owns what must last: downloads, models, data and workers. Views and engines
// both call it. It answers for files itself, and passes other requests to a worker.

import { download, shardPath, unpack } from "./assets.js";
import { forWorker } from "./choice.js";
import { tooLarge } from "./fetch.js";
import { HeldFiles, isData, newDataId } from "./held.js";
import { Pool } from "./pool.js";
import { program, serveProgram } from "./programs.js";
import { route } from "./service.js";
import { startEngine } from "./workers.js";

/**
 * @import { Emit, Handlers, Request, Service } from "./service.js"
 * @import { Role } from "./choice.js"
 */

export const shipped = ["reader", "classic"];

/** In megabytes, as weights.MaxFileSize. It is checked here too, so that a larger file is never read. */
export const largestModel = 64;

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** @type {(hub: Service, role: Role) => import("./pool.js").Engine} */
const startWorker = (hub, role) => startEngine(hub, role, program(forWorker(role)));

/**
 * @param {typeof startWorker} [start] starts a worker
 * @returns {Service}
 */
export function createHub(start = startWorker) {
  const held = new HeldFiles();
  const pool = new Pool((role) => start(hub, role));

  /** @param {Request<"file">["value"]} args */
  const readFile = async ({ model, from, to }) => ({ bytes: await bytesOf(held.get(model).slice(from, to || undefined)) });

  /**
   * Opens a model from a Blob or a shipped name. One in Inkling's own format needs no importer.
   * @param {Request<"load">} request
   */
  async function load({ value: { source, hints } }) {
    const file = source instanceof Blob ? source : new Blob([await unpack(`${encodeURIComponent(source)}.safetensors`)]);
    if (file.size > largestModel << 20) throw tooLarge(largestModel);
    const model = held.keep(file);
    let own;
    try {
      if (Object.keys(hints ?? {}).length === 0) own = (await pool.ask({ op: "describe", value: { model } })).value;
      return own ? { value: own } : await pool.convert({ op: "import", value: { model, hints } });
    } finally {
      if (!own) held.release(model);
    }
  }

  /**
   * Opens data from a list of Files.
   * @param {Request<"loadData">} request
   * @param {Emit} [emit]
   */
  async function loadData({ value: { source, folder = false } }, emit) {
    const id = newDataId();
    const files = /** @type {File[]} */ (source).map((file) => ({
      id: held.keep(file),
      name: file.webkitRelativePath || file.name,
      size: file.size,
    }));
    try {
      return await pool.convert({ op: "readData", value: { id, files, folder } }, emit);
    } catch (error) {
      held.release(id);
      throw error;
    } finally {
      for (const file of files) held.release(file.id);
    }
  }

  /** @type {Handlers} */
  const handlers = {
    greet: async () => ({}),

    // The site's files.
    open: () => program(forWorker("reader")).then(() => ({})),
    program: serveProgram,
    asset: async ({ value: name }) => ({ bytes: await unpack(encodeURIComponent(name)) }),
    shard: async ({ value: name }) => (isData(name) ? readFile({ model: name }) : { bytes: await unpack(shardPath(name)) }),
    async prefetch({ value: names }) {
      for (const name of names ?? []) download(shardPath(name));
      return {};
    },

    // The files that it holds.
    load,
    loadData,
    keep: async ({ value: id, bytes }) => ({ value: held.keep(new Blob(bytes ? [bytes] : []), id) }),
    copy: async ({ value: info }) => ({ value: { ...info, id: held.keep(held.get(info.id)) } }),
    file: ({ value }) => readFile(value),
    export: (request) => (request.value.format === "safetensors" ? readFile(request.value) : pool.convert(request)),
    expand: pool.convert,
    async release({ value }) {
      held.release(value.model);
      return {};
    },

    // Jobs.
    train: (request, emit) => pool.run(request.value.job, request, emit),
    evaluate: (request, emit) => pool.run(request.value.job, request, emit),
    teach: (request, emit) => pool.run(request.value.job, request, emit),
    baselines: (request, emit) => pool.run(request.value.job, request, emit),
    control: (request) => pool.control(request),
  };

  const hub = route(handlers, pool.ask);
  return hub;
}
