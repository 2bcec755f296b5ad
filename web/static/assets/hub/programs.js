// The Go programs. Both "app" and "lab" are the page and the engine; "lab" has
// more of each, and is too large for the first answer.

import { fail } from "./channel.js";
import { download, unpack } from "./files.js";

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();

/**
 * Names the program to use in place of `least`: that, or the larger if it alone is in use.
 * @param {string} least
 */
export const bestProgram = (least) => (programs.has("lab") && !programs.has("app") ? "lab" : least);

/** A module that only names the type of a function that returns a vector. */
const needsSIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const unsupported = () => fail({ message: "this browser cannot run Inkling, which needs WebAssembly with SIMD: Chrome 119, Firefox 121, Safari 17.4 or later" });

/**
 * Downloads and compiles a program, once.
 * @param {string} name
 * @param {import("./files.js").OnProgress} [onProgress]
 */
export async function program(name, onProgress) {
  if (location.protocol === "file:") throw fail({ message: "it cannot run from a file: put its folder on a web server, such as “inkling serve” or “python3 -m http.server”" });
  if (!globalThis.WebAssembly?.validate(needsSIMD) || !Promise.withResolvers) throw unsupported();
  download(`${name}.wasm`, onProgress);
  let module = programs.get(name);
  if (!module) {
    module = unpack(`${name}.wasm`).then(compile);
    module.catch(() => programs.delete(name));
    programs.set(name, module);
  }
  return module;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function compile(bytes) {
  return WebAssembly.compile(bytes).catch((error) => {
    throw fail({ message: `${unsupported().message} (${error.message})` });
  });
}
