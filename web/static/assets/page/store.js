// Keeps the app's models and drawings in IndexedDB. docs/formats.md specifies the
// records, and web/store has their types. Figures keep nothing.

import { fail } from "../hub/channel.js";

/** @import { Service } from "../hub/channel.js" */

const version = 1;

/** Some private modes never answer. */
const patience = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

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
 * @param {(stores: Record<"models" | "weights" | "drawings", IDBObjectStore>) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await (database ??= open())).transaction(["models", "weights", "drawings"], mode);
    const done = new Promise((oncomplete, reject) => Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) }));
    const [models, weights, drawings] = ["models", "weights", "drawings"].map((name) => transaction.objectStore(name));
    const working = work({ models, weights, drawings });
    working.catch(() => transaction.error || transaction.abort()); // so that no record is left without its weights
    return (await Promise.all([working, done]))[0];
  } catch (error) {
    database = undefined;
    const name = /** @type {Error | null} */ (error)?.name;
    if (name === "QuotaExceededError") throw fail({ message: "the browser's storage is full" });
    if (name === "VersionError") throw fail({ message: "a newer Inkling has taken over the browser's storage; reload to get it" });
    throw fail({ message: "the browser does not let this page store anything" });
  }
}

/** @type {(records: {created: number}[]) => unknown[]} */
const oldestFirst = (records) => records.sort((a, b) => a.created - b.created);

/** @param {string} key */
export async function storedWeights(key) {
  const bytes = await transact("readonly", ({ weights }) => result(weights.get(key)));
  if (!bytes) throw fail({ message: "that model has been deleted" });
  return new Blob([bytes]);
}

/**
 * @param {Service} hub
 * @returns {Record<string, (value: any) => Promise<unknown>>}
 */
export const storeOperations = (hub) => ({
  recall: () =>
    transact("readonly", async ({ models, drawings }) => ({
      models: oldestFirst(await result(models.getAll())),
      drawings: oldestFirst(await result(drawings.getAll())),
      current: sessionStorage.getItem("inkling-model") ?? "",
    })),

  choose: async (key) => sessionStorage.setItem("inkling-model", key),

  /** Replies with the record's new revision, or with 0 if another tab has changed or deleted it. */
  async storeModel({ record, model }) {
    const { bytes } = await hub({ op: "file", value: { model } });
    return transact("readwrite", async ({ models, weights }) => {
      const old = (await result(models.get(record.key))) ?? { revision: 0, created: Date.now(), name: record.name };
      if (old.revision !== record.revision) return 0;
      weights.put(bytes, record.key);
      models.put({ ...record, revision: old.revision + 1, created: old.created, name: old.name });
      return old.revision + 1;
    });
  },

  /** Changes some fields of a record, unless they name a revision that is no longer the latest. */
  amendModel: (changes) =>
    transact("readwrite", async ({ models }) => {
      const old = await result(models.get(changes.key));
      if (old && (changes.revision ?? old.revision) === old.revision) models.put({ ...old, ...changes });
    }),

  storeDrawing: (drawing) => transact("readwrite", async ({ drawings }) => void drawings.put({ ...drawing, created: Date.now() })),

  /** Deletes a model or a drawing. */
  forget: (key) => transact("readwrite", async (stores) => Object.values(stores).forEach((store) => store.delete(key))),
});
