// Keeps the classes and examples of the Symbols view, in a database of their own.
// web/protocol/symbols.go specifies the requests, and web/symbols decides what to ask.

import { route } from "../hub/service.js";
import { Database, result } from "./database.js";

const database = new Database("inkling-symbols", { records: { keyPath: "key" } });
const otherTabs = new BroadcastChannel("inkling-symbols");

/**
 * Adds the requests about stored symbols to a hub.
 * @param {import("../hub/service.js").Service} hub
 */
export function withSymbolStore(hub) {
  return route({
    recallSymbols: ({ value }) =>
      database.transact("readonly", async ({ records }) => {
        const known = new Set(value);
        const keys = (await result(records.getAllKeys())).map(String);
        const lacked = keys.filter((key) => !known.has(key));
        return { value: { keys, records: await Promise.all(lacked.map((key) => result(records.get(key)))) } };
      }),

    async storeSymbols({ value: changes }) {
      await database.write(async ({ records }) => {
        for (const key of changes.delete ?? []) records.delete(key);
        for (const record of changes.put ?? []) records.put(record);
      });
      otherTabs.postMessage(null);
      return {};
    },

    watchSymbols: (_, emit) => new Promise(() => (otherTabs.onmessage = () => emit?.("storeChanged", {}))),
  }, hub);
}
