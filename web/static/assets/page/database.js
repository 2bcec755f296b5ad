// The app's IndexedDB database, with promises.

import { fail } from "../hub/failure.js";

/** @typedef {Record<"models" | "weights" | "drawings", IDBObjectStore>} Stores */

const version = 1;
const storeNames = ["models", "weights", "drawings"];

/** How many milliseconds opening may take. Some private modes never answer. */
const patience = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("inkling", version);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("models", { keyPath: "key" });
    request.result.createObjectStore("weights");
    request.result.createObjectStore("drawings", { keyPath: "key" });
  };
  const db = await Promise.race([result(request), new Promise((_, reject) => setTimeout(reject, patience, new Error()))]);
  db.onversionchange = () => db.close();
  return db;
}

/**
 * Does some work in one transaction, and returns its result once that is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
export async function transact(mode, work) {
  try {
    const transaction = (await (database ??= open())).transaction(storeNames, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [models, weights, drawings] = storeNames.map((name) => transaction.objectStore(name));
    const working = work({ models, weights, drawings });
    working.catch(() => transaction.error || transaction.abort()); // so that no record is left without its weights
    return (await Promise.all([working, done]))[0];
  } catch (error) {
    database?.then((db) => db.close(), () => {});
    database = undefined;
    throw explain(/** @type {Error | null} */ (error)?.name);
  }
}

/** @param {string | undefined} name of a DOMException */
function explain(name) {
  if (name === "QuotaExceededError") return fail({ code: "storage-full", message: "the browser's storage is full" });
  if (name === "VersionError") {
    return fail({ code: "storage-taken-over", message: "a newer Inkling has taken over the browser's storage; reload to get it" });
  }
  return fail({ code: "storage-blocked", message: "the browser does not let this page store anything" });
}
