import { connect, fail } from "./channel.js";
import { program } from "./programs.js";

/**
 * @import { Service } from "./channel.js"
 * @typedef {{call: Service, end: () => void, ended: boolean, program: string}} Engine
 */

/** A sandboxed frame has no origin, and may start a worker only from a script of its own making. */
function script() {
  const address = new URL("worker.js", import.meta.url);
  return origin === "null" ? URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(address)})`], { type: "text/javascript" })) : address;
}

/**
 * Starts a worker. Calls may be made at once, and keep their order.
 * @param {Service} hub what the worker may ask for
 * @param {number} heapGrowth in percent, between garbage collections
 * @param {string} name of its program
 * @returns {Engine}
 */
export function startEngine(hub, heapGrowth, name) {
  const worker = new Worker(script());
  /** @type {PromiseWithResolvers<ReturnType<typeof connect>>} */
  const channel = Promise.withResolvers();

  /** @param {Error} reason */
  const end = (reason) => {
    engine.ended = true;
    worker.terminate();
    channel.reject(reason);
    channel.promise.then(({ close }) => close(reason)).catch(() => {});
  };
  const died = () => end(fail({ message: "the worker stopped unexpectedly; it may have run out of memory", retry: true }));

  const compiled = program(name);
  compiled.catch(end);
  worker.onerror = () => end(fail({ message: "the worker could not be loaded, or has failed", retry: true }));
  worker.onmessage = ({ data, ports }) => {
    if (data === "ended") return died();
    if (data.lock) navigator.locks.request(data.lock, died);
    channel.resolve(connect(ports[0], hub));
    compiled.then((module) => worker.postMessage({ program: module, heapGrowth }), end);
  };

  /** @type {Engine} */
  const engine = { program: name, ended: false, end: died, call: async (request, emit) => (await channel.promise).call(request, emit) };
  return engine;
}
