// The site's large files are gzipped at build time and named .bin, so that they
// stay small on a host that compresses nothing.

import { fail } from "./channel.js";

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();

/** Files that failed once, and must not come from the browser's cache again. */
const suspect = new Set();

/**
 * Fetches a URL.
 * @param {URL | string} url
 * @param {RequestInit} [init]
 */
export async function fetchBlob(url, init) {
  try {
    const response = await fetch(url, init);
    if (!response.ok) throw fail({ message: `the server answered ${response.status}` });
    return new Blob([await response.arrayBuffer()]);
  } catch (error) {
    const name = String(url).split("/").pop();
    throw fail({ message: `could not download ${name} (${/** @type {Error} */ (error).message})`, retry: true });
  }
}

/**
 * Downloads one of the site's files, once.
 * @param {string} path from this folder, without .bin
 */
export function download(path) {
  let file = downloads.get(path);
  if (!file) {
    file = fetchBlob(new URL(`${path}.bin`, import.meta.url), { cache: suspect.has(path) ? "reload" : "default" });
    file.catch(() => forget(path));
    downloads.set(path, file);
  }
  return file;
}

/**
 * Returns the contents of one of the site's files.
 * @param {string} path
 */
export async function unpack(path) {
  const packed = await download(path);
  try {
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch {
    forget(path);
    const name = `${path.split("/").pop()}.bin`, isPage = (await packed.slice(0, 200).text()).trimStart().startsWith("<");
    if (isPage) throw fail({ message: `could not open ${name} (the server sent a web page in its place)`, retry: true });
    throw fail({ message: `could not open ${name} (it is cut short or damaged)`, retry: true });
  }
}

/** @param {string} path */
function forget(path) {
  downloads.delete(path);
  suspect.add(path);
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();

/**
 * Names the program to use in place of `least`: that, or the larger if it alone is in use.
 * @param {string} least
 */
export const bestProgram = (least) => (programs.has("lab") && !programs.has("app") ? "lab" : least);

/**
 * Compiles a Go program, once. Both "app" and "lab" are the page and the engine;
 * "lab" has more views, and is too large for the first answer.
 * @param {string} [name] by default, whichever needs no further download
 */
export function program(name = bestProgram("app")) {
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
    throw fail({ message: `this browser cannot run Inkling, which needs WebAssembly with SIMD: Chrome 119, Firefox 121, Safari 17.4 or later (${error.message})` });
  });
}
