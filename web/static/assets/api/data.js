// A user's own images, in the API.

import { hub } from "../hub/connection.js";
import { asBlob, isContent, isURL } from "./arguments.js";
import { unused } from "./handles.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Data } from "../protocol.js"
 */

/** What the engine knows each Data by. @type {WeakMap<object, Data>} */
const dataInfo = new WeakMap();

/**
 * @param {api.DataSource} source
 * @param {api.DataOptions} [options]
 * @returns {Promise<api.Data>}
 */
export async function loadData(source, { onProgress } = {}) {
  if (typeof source === "object" && dataInfo.has(source)) return /** @type {api.Data} */ (source);
  const parts = isURL(source) || isContent(source) ? [source] : Array.from(/** @type {Iterable<unknown>} */ (source));
  if (!parts.length) throw new TypeError("the data must be URLs, Files, Blobs or bytes");
  const files = parts.every(isURL)
    ? parts.map((url) => String(url).replaceAll(" ", "%20")).join(" ")
    : parts.map((part, i) => (part instanceof File ? part : new File([asBlob(part)], `file ${i + 1}`)));
  const folder = parts.some((part) => part instanceof File && (part.webkitRelativePath || part.name).includes("/"));
  /** @type {string[]} */
  const notes = [];
  const { value: info } = await hub({ op: "loadData", value: { source: files, folder } }, (...[name, event]) => {
    if (name === "note") notes.push(event.value.message);
    if (name === "download") onProgress?.(event.value.done / event.value.total);
  });
  const data = { train: info.train, test: info.test, classes: [...info.classes], notes };
  dataInfo.set(data, info);
  unused.register(data, info.id);
  return data;
}

/**
 * Calls work with the engine's name for some data, which lasts until that is done.
 * @template T
 * @param {api.DataSource | undefined} source
 * @param {(data?: Data) => Promise<T>} work
 */
export async function withData(source, work) {
  if (!source || source === "mnist") return work();
  const data = await loadData(source);
  return work(dataInfo.get(data)).finally(() => dataInfo.has(data)); // which keeps it from being collected
}
