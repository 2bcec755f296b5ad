// Downloads and compiles the Go programs.

import { download, unpack } from "./assets.js";
import { substitute } from "./choice.js";
import { fail } from "./failure.js";

/** @import { OnProgress } from "./fetch.js" */

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();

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
  download(`${name}.wasm`, onProgress);
  let module = programs.get(name);
  if (!module) {
    module = unpack(`${name}.wasm`).then(compile);
    module.catch(() => programs.delete(name));
    programs.set(name, module);
  }
  return module;
}

/**
 * Returns the bytes of that program. Unlike a compiled one, they can cross between sites.
 * @param {string} wanted
 * @param {OnProgress} [onProgress]
 */
export async function programBytes(wanted, onProgress) {
  const name = substitute(wanted, programs);
  await program(name, onProgress);
  return unpack(`${name}.wasm`);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function compile(bytes) {
  return WebAssembly.compile(bytes).catch((error) => {
    const advice = unsupported();
    throw fail({ code: "not-compiled", message: `${advice.message} (${error.message})`, args: [advice, error] });
  });
}
