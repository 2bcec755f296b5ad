// Downloads. The site's large files are gzipped at build time and named .bin, so
// that they stay small on a host that compresses nothing.

import { fail } from "./channel.js";

/** A download that brings nothing for this many milliseconds has failed. */
const stallTime = 30_000;

/** @typedef {(bytes: number, total: number) => void} OnProgress total is 0 if it is not known */

/**
 * Fetches a URL.
 * @param {URL | string} url
 * @param {object} [options]
 * @param {RequestCache} [options.cache]
 * @param {number} [options.megabytes] the most that it may have
 * @param {OnProgress} [options.onProgress]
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
    const { message } = abort.signal.reason ?? error;
    abort.abort();
    throw error === tooLarge ? error : fail({ message: `could not download ${fileName(url)} (${message})`, retry: true });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {URL | string} url */
export const fileName = (url) => String(url).replace(/[?#].*/, "").replace(/.*\//, "").slice(0, 100);

/** The site's files by their paths from this folder, without .bin. @type {Map<string, {file: Promise<Blob>, watchers: OnProgress[]}>} */
const downloads = new Map();

/** Files that failed once, and must not come from the browser's cache again. */
const suspect = new Set();

/** Hears of each file that has been unpacked without fault. @type {{sound?: (url: string, file: Blob) => void}} */
export const observer = {};

/** @param {string} path */
const urlOf = (path) => new URL(`${path}.bin`, import.meta.url).href;

/**
 * Downloads one of the site's files, once.
 * @param {string} path
 * @param {OnProgress} [onProgress]
 */
export function download(path, onProgress) {
  let entry = downloads.get(path);
  if (!entry) {
    /** @type {OnProgress[]} */
    const watchers = [];
    const file = fetchBlob(urlOf(path), { cache: suspect.has(path) ? "reload" : "default", onProgress: (...sizes) => watchers.forEach((watch) => watch(...sizes)) });
    file.catch(() => forget(path));
    downloads.set(path, (entry = { file, watchers }));
  }
  if (onProgress) entry.watchers.push(onProgress);
  return entry.file;
}

/** Waits for the downloads that have begun. */
export const idle = () => Promise.allSettled([...downloads.values()].map(({ file }) => file));

/** @param {string} path */
function forget(path) {
  downloads.delete(path);
  suspect.add(path);
}

/**
 * Returns the contents of one of the site's files.
 * @param {string} path
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpack(path) {
  const fresh = suspect.has(path), file = await download(path);
  // A bad copy may have come from the browser's cache, where it would outlast a reload.
  return open(path, file).catch((error) => (fresh ? Promise.reject(error) : unpack(path)));
}

/** @type {(path: string, file: Blob) => Promise<Uint8Array<ArrayBuffer>>} */
async function open(path, file) {
  const name = `${fileName(path)}.bin`, start = await file.slice(0, 200).text();
  if (start.trimStart().startsWith("<")) {
    forget(path);
    throw fail({ message: `could not open ${name} (the server sent a web page in its place)`, retry: true });
  }
  try {
    const bytes = new Uint8Array(await new Response(isUnpacked(start) ? file : file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    observer.sound?.(urlOf(path), file);
    return bytes;
  } catch {
    forget(path);
    throw fail({ message: `could not open ${name} (it is cut short or damaged)`, retry: true });
  }
}

/**
 * A host may declare the gzip as a file's encoding, and the browser then undoes it. What comes
 * is JSON, or has a zero byte near its start and not gzip's first, unlike a server's message.
 * @param {string} start
 */
const isUnpacked = (start) => !start.startsWith("\x1f") && (start.includes("\0") || start.includes(`"phrases"`));
