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
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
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
    const cause = (await packed.slice(0, 200).text()).trimStart().startsWith("<") ? "the server sent a web page in its place" : "it is cut short or damaged";
    throw fail({ message: `could not open ${path.split("/").pop()}.bin (${cause})`, retry: true });
  }
}

/** @param {string} path */
function forget(path) {
  downloads.delete(path);
  suspect.add(path);
}

/**
 * Returns a function that calls make once, or again if that failed.
 * @template T
 * @param {() => Promise<T>} make
 */
export function once(make) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () =>
    (result ??= make().catch((error) => {
      result = undefined;
      throw error;
    }));
}

/** The compiled Go program that is both the page and the engine. */
export const appProgram = once(async () => {
  const bytes = await unpack("app.wasm");
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw fail({
      message: `this browser cannot run Inkling, which needs WebAssembly with SIMD: Chrome 119, Firefox 121, Safari 17.4 or later (${/** @type {Error} */ (error).message})`,
    });
  }
});
