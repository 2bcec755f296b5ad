// The browser's half of the memory benchmarks. It needs the site whose workers report their memory.

import { open } from "./measure.js";

/**
 * @import * as api from "../../web/static/inkling.js"
 * @typedef {{workers: number, megabytes: number}} Usage the live workers, and their WebAssembly memory in all
 */

/** The bytes of each live worker, by its name. @type {Map<string, number>} */
const live = new Map();
const peak = { workers: 0, megabytes: 0 };

/** @returns {Usage} */
const usage = () => ({ workers: live.size, megabytes: [...live.values()].reduce((a, b) => a + b, 0) / 1e6 });

let started = 0;

globalThis.Worker = class extends Worker {
  #name;

  /**
   * @param {string | URL} url
   * @param {WorkerOptions} [options]
   */
  constructor(url, options) {
    const name = String(++started);
    super(url, { ...options, name });
    this.#name = name;
    live.set(name, 0);
  }

  terminate() {
    live.delete(this.#name);
    super.terminate();
  }
};

new BroadcastChannel("memory").onmessage = ({ data: { name, bytes } }) => {
  if (live.has(name)) live.set(name, bytes);
  const { workers, megabytes } = usage();
  peak.workers = Math.max(peak.workers, workers);
  peak.megabytes = Math.max(peak.megabytes, megabytes);
};

/**
 * Asks for some runs at once, and returns the peak.
 * @param {api.Options} options
 * @param {number} runs
 */
export async function train(options, runs) {
  const inkling = await open();
  await Promise.all(Array.from({ length: runs }, () => inkling.train(options).done));
  return peak;
}

/** Models stay in reach, so that the garbage collector cannot do the work of dispose. @type {api.Model[]} */
const disposed = [];

/**
 * Returns what is left after some models have been loaded, used and disposed of.
 * @param {string} url
 * @param {number} models
 * @param {boolean} thenClose
 */
export async function loadAndDispose(url, models, thenClose) {
  const inkling = await open();
  while (disposed.length < models) {
    const model = await inkling.load(url);
    await model.predict(new Uint8Array(784));
    await model.dispose();
    disposed.push(model);
  }
  if (thenClose) await inkling.close();
  return usage();
}
