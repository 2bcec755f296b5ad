// Downloads a URL, and says why if it cannot.

import { fail } from "./failure.js";

/** A download that brings nothing for this many milliseconds has failed. */
export const stallTime = 30_000;

/** @typedef {(bytes: number, total: number) => void} OnProgress total is 0 if it is not known */

/** @param {URL | string} url */
export function fileName(url) {
  const name = String(url).replace(/[?#].*/, "").replace(/.*\//, "");
  try {
    return decodeURIComponent(name).slice(0, 100);
  } catch {
    return name.slice(0, 100); // it has a % that is no escape
  }
}

/** @param {number} megabytes */
export const tooLarge = (megabytes) =>
  fail({ code: "download-too-large", message: `the file is larger than ${megabytes} MB`, args: [megabytes] });

/**
 * @param {string} name
 * @param {Error} why
 */
export function notDownloaded(name, why) {
  if (navigator.onLine === false) {
    return fail({
      code: "offline",
      message: `you are offline, and ${name} is not on this device`,
      args: [name],
      retry: true,
    });
  }
  return fail({
    code: "download-failed",
    message: `could not download ${name} (${why.message})`,
    args: [name, why],
    retry: true,
  });
}

export const stalled = () => fail({ code: "server-stalled", message: "the server has stopped answering" });

/**
 * A browser does not tell a page why a request got no answer, so this names what the address allows.
 * @param {URL | string} url
 */
function unanswered(url) {
  let link;
  try {
    link = new URL(url, globalThis.document?.baseURI);
  } catch {
    return fail({ code: "not-an-address", message: "that is not a web address" });
  }
  const { host } = link;
  if (!link.protocol.startsWith("http") || link.origin === location.origin) {
    return fail({ code: "unreachable", message: "the server cannot be reached; you may be offline" });
  }
  if (link.protocol === "http:") {
    return fail({
      code: "insecure-url",
      message: `${host} cannot be reached, or this page may not read from it: use an https: address on a server that allows CORS`,
      args: [host],
    });
  }
  return fail({
    code: "cross-origin",
    message: `${host} cannot be reached, or does not let other sites read the file: it must allow CORS`,
    args: [host],
  });
}

/**
 * @typedef {object} Options
 * @property {RequestCache} [cache]
 * @property {number} [megabytes] the most that the file may have
 * @property {OnProgress} [onProgress]
 */

/** @type {(url: URL | string, options?: Options) => Promise<Blob>} */
export const fetchBlob = async (url, options) => (await fetchResponse(url, options)).file;

/**
 * @param {URL | string} url
 * @param {Options} [options]
 */
export async function fetchResponse(url, { cache, megabytes = Infinity, onProgress } = {}) {
  const abort = new AbortController();
  const most = megabytes * 2 ** 20;
  const overLimit = tooLarge(megabytes);
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(stalled()), stallTime);
  };
  try {
    restartTimer();
    const response = await fetch(url, { cache, signal: abort.signal }).catch(() => Promise.reject(unanswered(url)));
    const { status } = response;
    if (!response.ok) throw fail({ code: "server-status", message: `the server answered ${status}`, args: [status] });
    const total = Number(response.headers.get("Content-Length"));
    if (total > most) throw overLimit;

    const body = response.body?.getReader();
    const broken = () => Promise.reject(fail({ code: "connection-lost", message: "the connection was lost" }));
    const chunks = [];
    let size = 0;
    for (let chunk; (chunk = (await body?.read().catch(broken))?.value); restartTimer()) {
      size += chunk.length;
      if (size > most) throw overLimit;
      chunks.push(chunk);
      onProgress?.(size, total);
    }
    return { file: new Blob(chunks), headers: response.headers };
  } catch (error) {
    const why = abort.signal.reason ?? error;
    abort.abort();
    throw why === overLimit ? why : notDownloaded(fileName(url), why);
  } finally {
    clearTimeout(timer);
  }
}
