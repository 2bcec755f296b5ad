// Downloads and compiles the Go programs.

import { download, unpack } from "./assets.js";
import { forWorker, substitute } from "./choice.js";
import { fail } from "./failure.js";

/**
 * @import { OnProgress } from "./fetch.js"
 * @import { Handlers, Service } from "./service.js"
 */

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();

/**
 * Programs as bytes. They are kept only on a page whose frames cannot share a module, where each new view needs them.
 * @type {Map<string, Promise<Blob>>}
 */
const unpacked = new Map();

/** A module that only names the type of a function that returns a vector. */
const needsSIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const unsupported = () =>
  fail({
    code: "old-browser",
    message: "this browser cannot run Inkling, which needs WebAssembly with SIMD: Chrome 119, Firefox 121, Safari 17.4 or later",
  });

function checkBrowser() {
  if (location.protocol === "file:") {
    throw fail({
      code: "opened-as-file",
      message: "it cannot run from a file: put its folder on a web server, such as “inkling serve” or “python3 -m http.server”",
    });
  }
  if (!globalThis.WebAssembly?.validate(needsSIMD) || !Promise.withResolvers) throw unsupported();
}

/**
 * Returns a program that has at least what the wanted one has. Each is compiled once.
 * @param {string} wanted
 * @param {OnProgress} [onProgress]
 */
export async function program(wanted, onProgress) {
  checkBrowser();
  const name = substitute(wanted, programs);
  let module = programs.get(name);
  if (!module) {
    module = unpack(`${name}.wasm`).then(compile);
    module.catch(() => programs.delete(name));
    programs.set(name, module);
  }
  download(`${name}.wasm`, onProgress); // joins the module's download, to report on it
  return module;
}

/** @param {import("./choice.js").Role} role */
export const programForWorker = (role) => program(forWorker(role, programs));

/**
 * Gives a program to a view in another frame. A compiled one cannot pass through a page of another
 * origin, so it goes by a port that leads straight to the frame. A request without a port gets bytes.
 * @type {NonNullable<Handlers["program"]>}
 */
export async function serveProgram({ value: wanted, port }, emit) {
  const name = substitute(wanted, programs);
  const module = await program(name, (done, total) => emit?.("download", { value: { done, total } }));
  if (!port) return { bytes: new Uint8Array(await (await unpackedFile(name)).arrayBuffer()) };
  try {
    port.postMessage(module);
  } catch {
    // This browser sends no modules between frames.
  }
  port.postMessage(null); // the first to arrive, wherever the module cannot
  return {};
}

/** @param {string} name */
function unpackedFile(name) {
  let file = unpacked.get(name);
  if (!file) {
    file = unpack(`${name}.wasm`).then((bytes) => new Blob([bytes]));
    file.catch(() => unpacked.delete(name));
    unpacked.set(name, file);
  }
  return file;
}

/**
 * In a view's frame, gets the hub's compiled program. A sandboxed frame shares
 * no origin with the hub, and has to compile its own.
 * @param {Service} hub
 * @param {string} name
 * @param {OnProgress} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function programFrom(hub, name, onProgress) {
  const { port1, port2 } = new MessageChannel();
  const first = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  const shared = await hub({ op: "program", value: name, port: port2 }, (kind, event) => {
    if (kind === "download") onProgress?.(event.value.done, event.value.total);
  }).then(() => first).finally(() => port1.close());
  if (shared instanceof WebAssembly.Module) return shared;
  const { bytes } = await hub({ op: "program", value: name });
  return compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((error) => {
    const advice = unsupported();
    throw fail({ code: "not-compiled", message: `${advice.message} (${error.message})`, args: [advice, error] });
  });
}
