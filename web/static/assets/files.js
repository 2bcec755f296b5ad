// The site's large files are gzipped at build time and named .bin, so that they
// stay small on a host that compresses nothing.

import { fail } from "./channel.js";

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();

/** Files that failed once, and must not come from the browser's cache again. */
const suspect = new Set();

/** A download that brings nothing for this many milliseconds has failed. */
const stallTime = 30_000;

/**
 * Fetches a URL.
 * @param {URL | string} url
 * @param {object} [options]
 * @param {RequestCache} [options.cache]
 * @param {number} [options.megabytes] the most that it may have
 * @param {(bytes: number, total: number) => void} [options.onProgress] total is 0 if it is not known
 */
export async function fetchBlob(url, { cache, megabytes = Infinity, onProgress } = {}) {
  const abort = new AbortController(), most = megabytes * 2 ** 20, tooLarge = fail({ message: `the file is larger than ${megabytes} MB` });
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(fail({ message: "the server has stopped answering" })), stallTime);
  };
  try {
    wait();
    const response = await fetch(url, { cache, signal: abort.signal });
    if (!response.ok) throw fail({ message: `the server answered ${response.status}` });
    const chunks = [], total = Number(response.headers.get("Content-Length")), body = response.body?.getReader();
    if (total > most) throw tooLarge;
    for (let size = 0, chunk; (chunk = (await body?.read())?.value); wait()) {
      if ((size += chunk.length) > most) throw tooLarge;
      chunks.push(chunk);
      onProgress?.(size, total);
    }
    return new Blob(chunks);
  } catch (error) {
    abort.abort();
    if (error === tooLarge) throw error;
    throw fail({ message: `could not download ${fileName(url)} (${/** @type {Error} */ (error).message})`, retry: true });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {URL | string} url */
export const fileName = (url) => String(url).replace(/[?#].*/, "").replace(/.*\//, "").slice(0, 100);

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
    const name = `${fileName(path)}.bin`, isPage = (await packed.slice(0, 200).text()).trimStart().startsWith("<");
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
 * @param {string} name
 */
export function program(name) {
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
