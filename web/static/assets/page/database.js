// The app's IndexedDB databases, with promises.

import { fail } from "../hub/failure.js";
import { giveWay } from "./offline.js";

const version = 1;

/** How many milliseconds opening may take. Some private modes never answer. */
const patience = 5000;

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

/**
 * One database, which is opened when it is first used.
 * @template {string} Name of a store
 */
export class Database {
  #name;
  #stores;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /**
   * @param {string} name
   * @param {Record<Name, IDBObjectStoreParameters>} stores
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  async #open() {
    const request = indexedDB.open(this.#name, version);
    request.onupgradeneeded = () => {
      for (const name in this.#stores) request.result.createObjectStore(name, this.#stores[name]);
    };
    const timeout = new Promise((_, reject) => setTimeout(reject, patience, new Error()));
    const db = await Promise.race([result(request), timeout]);
    db.onversionchange = () => db.close();
    return db;
  }

  /**
   * Does some work in one transaction, and returns its result once that is on disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<Name, IDBObjectStore>) => Promise<T>} work
   */
  async transact(mode, work) {
    try {
      const names = Object.keys(this.#stores);
      const transaction = (await (this.#opened ??= this.#open())).transaction(names, mode);
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
      const working = work(/** @type {Record<Name, IDBObjectStore>} */ (stores));
      working.catch(() => transaction.error || transaction.abort()); // so that no work is left half done
      return (await Promise.all([working, done]))[0];
    } catch (error) {
      this.#opened?.then((db) => db.close(), () => {});
      this.#opened = undefined;
      throw explain(/** @type {Error | null} */ (error)?.name);
    }
  }

  /**
   * Changes the database. If there is no room, the offline copy gives way.
   * @template T
   * @param {(stores: Record<Name, IDBObjectStore>) => Promise<T>} work
   */
  write(work) {
    return this.transact("readwrite", work).catch(async (error) => {
      if (error.code === "storage-full" && (await giveWay())) return this.transact("readwrite", work);
      throw error;
    });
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
