// Starts workers, and notices when one fails.

import { connect } from "./channel.js";
import { fail } from "./failure.js";
import { notDownloaded, stalled, stallTime } from "./fetch.js";
import { explainMissing, folder } from "./release.js";

/** @import { Service } from "./service.js" */

/**
 * By how many percent a heap may grow between collections. The reader's is small, and should
 * seldom pause. The others' are mostly images, and WebAssembly never gives memory back.
 */
const heapGrowth = { reader: 400, job: 10, survey: 100, files: 10 };

/** A sandboxed frame has no origin, and may start a worker only from a script of its own making. */
function script() {
  const address = new URL("worker.js", folder);
  if (globalThis.origin !== "null") return address;
  return URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(address)})`], { type: "text/javascript" }));
}

const died = () =>
  fail({ code: "worker-died", message: "the worker stopped unexpectedly; it may have run out of memory", retry: true });

const failed = () => fail({ code: "worker-failed", message: "the worker could not be loaded, or has failed", retry: true });

/**
 * Starts a worker. Calls may be made at once, and keep their order.
 * @param {Service} hub what the worker may ask for
 * @param {import("./choice.js").Role} role
 * @param {Promise<WebAssembly.Module>} program
 * @returns {import("./pool.js").Engine}
 */
export function startEngine(hub, role, program) {
  const worker = new Worker(script());
  /** @type {PromiseWithResolvers<import("./channel.js").Channel>} */
  const channel = Promise.withResolvers();
  const loading = setTimeout(() => end(notDownloaded("worker.js", stalled())), stallTime);

  /** @param {Error | Promise<Error>} why */
  async function end(why) {
    engine.ended = true;
    clearTimeout(loading);
    worker.terminate();
    const reason = await why;
    channel.reject(reason);
    channel.promise.then(({ close }) => close(reason)).catch(() => {});
  }

  program.catch(end);
  worker.onerror = () => end(explainMissing(failed()));
  worker.onmessage = ({ data, ports }) => {
    if (data === "ended") return end(died());
    clearTimeout(loading);
    if (data.lock) navigator.locks.request(data.lock, () => engine.end());
    channel.resolve(connect(ports[0], hub));
    program.then((module) => worker.postMessage({ program: module, heapGrowth: heapGrowth[role] }), end);
  };

  /** @type {import("./pool.js").Engine} */
  const engine = {
    ended: false,
    end: () => void end(died()),
    call: async (request, emit) => (await channel.promise).call(request, emit),
  };
  return engine;
}
