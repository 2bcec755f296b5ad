// Keeps the app's networks and drawings in IndexedDB. docs/formats.md specifies the records,
// web/protocol/store.go the requests, and web/models decides what to ask. Figures keep nothing.

import { route } from "../hub/service.js";
import { Database, result } from "./database.js";
import { announceChange, chosenKey, choose, claim, claimedElsewhere, onChange } from "./tabs.js";

/**
 * @import { Service } from "../hub/service.js"
 * @typedef {Record<"models" | "weights" | "drawings", IDBObjectStore>} Stores
 */

const database = new Database("inkling", { models: { keyPath: "key" }, weights: {}, drawings: { keyPath: "key" } });

/** A checkpoint's memory is kept beside its weights. @param {string} key */
const memoryKey = (key) => `${key}/memory`;

/** @type {<T extends {created: number}>(records: T[]) => T[]} */
const oldestFirst = (records) => records.sort((a, b) => a.created - b.created);

/**
 * Changes the store, and tells other tabs.
 * @template T
 * @param {(stores: Stores) => Promise<T>} work
 */
async function write(work) {
  const value = await database.write(work);
  announceChange();
  return value;
}

/**
 * Adds the store's requests to a hub.
 * @param {Service} hub
 */
export function withStore(hub) {
  /** @param {string | undefined} model */
  const bytesOf = async (model) => model && (await hub({ op: "file", value: { model } })).bytes;

  return route({
    async recall() {
      // A claim ends after the last write, so with claims read first, a run that has ended never looks interrupted.
      const before = await claimedElsewhere();
      const [networks, drawings] = await database.transact("readonly", (stores) =>
        Promise.all([result(stores.models.getAll()), result(stores.drawings.getAll())]));
      const claimed = [...before, ...(await claimedElsewhere())];
      return { value: { networks: oldestFirst(networks), drawings: oldestFirst(drawings), claimed, chosen: chosenKey() } };
    },

    watchStore: (_, emit) => new Promise(() => onChange(() => emit?.("storeChanged", {}))),

    async openStored({ value: key }) {
      const [record, file, checkpoint] = await database.transact("readonly", ({ models, weights }) =>
        Promise.all([result(models.get(key)), result(weights.get(key)), result(weights.get(memoryKey(key)))]));
      if (!record) return { value: null };
      const { value: model } = await hub({ op: "load", value: { source: new Blob([file]) } });
      // A tab of release 0.1.0 writes new weights and leaves the old memory.
      if (checkpoint?.revision !== record.revision) return { value: { record, model } };
      const { value: memory } = await hub({ op: "keep", value: "", bytes: checkpoint.bytes });
      return { value: { record, model, memory } };
    },

    async storeNetwork({ value: { record, model, memory } }) {
      const [file, bytes] = await Promise.all([bytesOf(model), bytesOf(memory)]);
      const revision = await write(async ({ models, weights }) => {
        const old = (await result(models.get(record.key))) ?? { ...record, revision: 0 };
        if (old.revision !== record.revision) return 0;
        const revision = old.revision + 1;
        models.put({ ...record, revision, name: old.name, charted: old.charted });
        weights.put(file, record.key);
        if (bytes) weights.put({ revision, bytes }, memoryKey(record.key));
        else weights.delete(memoryKey(record.key));
        return revision;
      });
      return { value: revision };
    },

    amendNetwork: ({ value: { key, name, charted, revision, ...aboutWeights } }) =>
      write(async ({ models }) => {
        const old = await result(models.get(key));
        if (old) {
          models.put({ ...old, ...(old.revision === revision && aboutWeights), name: name ?? old.name, charted: charted ?? old.charted });
        }
        return {};
      }),

    storeDrawing: ({ value: drawing }) =>
      write(async ({ drawings }) => {
        drawings.put(drawing);
        return {};
      }),

    forget: ({ value: key }) =>
      write(async (stores) => {
        for (const store of Object.values(stores)) store.delete(key);
        stores.weights.delete(memoryKey(key));
        return {};
      }),

    async claim({ value: keys }) {
      await claim(keys ?? []);
      return {};
    },

    async choose({ value: key }) {
      choose(key);
      return {};
    },
  }, hub);
}
