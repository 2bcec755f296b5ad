// The site's large files. They are gzipped at build time and named .bin, so that they
// stay small on a host that compresses nothing. A path is from the release's folder, without .bin.

import { fail } from "./failure.js";
import { fetchBlob, fileName } from "./fetch.js";
import { explainMissing, folder } from "./release.js";

/**
 * @import { OnProgress } from "./fetch.js"
 * @import { Bytes } from "./service.js"
 */

/** @type {Map<string, {file: Promise<Blob>, watchers: OnProgress[]}>} */
const downloads = new Map();

/** Files that failed once, and must not come from the browser's cache again. */
const suspect = new Set();

/** Hears of each file that has been unpacked without fault. @type {{sound?: (url: string, file: Blob) => void}} */
export const observer = {};

/** @param {string} path */
export const urlOf = (path) => new URL(`${path}.bin`, folder).href;

/**
 * Downloads a file, once.
 * @param {string} path
 * @param {OnProgress} [onProgress]
 */
export function download(path, onProgress) {
  let entry = downloads.get(path);
  if (!entry) {
    /** @type {OnProgress[]} */
    const watchers = [];
    const file = fetchBlob(urlOf(path), {
      cache: suspect.has(path) ? "reload" : "default",
      onProgress: (bytes, total) => watchers.forEach((watch) => watch(bytes, total)),
    }).catch(async (error) => {
      forget(path);
      throw error.args?.[1]?.code === "server-status" ? await explainMissing(error) : error;
    });
    file.catch(() => {}); // whoever needs the file reports it
    entry = { file, watchers };
    downloads.set(path, entry);
  }
  const { file, watchers } = entry;
  if (onProgress) {
    watchers.push(onProgress);
    file.catch(() => {}).then(() => (watchers.length = 0)); // a watcher would keep a removed figure alive
  }
  return file;
}

/** Waits for the downloads that have begun. */
export const idle = () => Promise.allSettled([...downloads.values()].map(({ file }) => file));

/** @param {string} path */
function forget(path) {
  downloads.delete(path);
  suspect.add(path);
}

/**
 * Returns the contents of a file.
 * @param {string} path
 * @returns {Promise<Bytes>}
 */
export async function unpack(path) {
  const fresh = suspect.has(path) && !downloads.has(path);
  const file = await download(path);
  try {
    const bytes = await decompress(`${fileName(path)}.bin`, file);
    observer.sound?.(urlOf(path), file);
    return bytes;
  } catch (error) {
    forget(path);
    // A bad copy may have come from the browser's cache, where it would outlast a reload,
    // or from a download that began before this call.
    if (!fresh) return unpack(path);
    throw await explainMissing(/** @type {Error} */ (error));
  }
}

/** @type {(name: string, file: Blob) => Promise<Bytes>} */
async function decompress(name, file) {
  const start = await file.slice(0, 200).text();
  if (start.trimStart().startsWith("<")) {
    throw fail({
      code: "page-for-file",
      message: `could not open ${name} (the server sent a web page in its place)`,
      args: [name],
      retry: true,
    });
  }
  try {
    const contents = isUnpacked(start) ? file : file.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(contents).arrayBuffer());
  } catch {
    throw fail({
      code: "damaged-download",
      message: `could not open ${name} (it is cut short or damaged)`,
      args: [name],
      retry: true,
    });
  }
}

/**
 * A host may declare the gzip as a file's encoding, and the browser then undoes it. What comes
 * is JSON, or has a zero byte near its start and not gzip's first, unlike a server's message.
 * @param {string} start
 */
const isUnpacked = (start) =>
  !start.startsWith("\x1f") && (start.includes("\0") || /^\{\s*"(phrases|messages)"/.test(start));

/** @param {string} name of one of MNIST's shards */
export const shardPath = (name) => `../../data/mnist-${encodeURIComponent(name)}`;
