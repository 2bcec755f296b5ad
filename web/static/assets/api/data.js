// A user's own images, in the API.

import { hub } from "../hub/connection.js";
import { asBlob, isContent, isURL } from "./arguments.js";
import { Handle } from "./handles.js";

/**
 * @import * as api from "../../inkling.js"
 * @import { Data } from "../protocol.js"
 */

/** What the engine knows each Data by. @type {WeakMap<object, {info: Data, file: Handle}>} */
const dataInfo = new WeakMap();

/**
 * @param {api.DataSource} source
 * @param {api.DataOptions} [options]
 * @param {import("./handles.js").Scope} [scope]
 * @returns {Promise<api.Data>}
 */
export async function loadData(source, { onProgress } = {}, scope) {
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
  const file = new Handle(data, info.id, scope);
  dataInfo.set(data, { info, file });
  // It is not enumerable, so that the data stays plain to print and to copy.
  return /** @type {api.Data} */ (Object.defineProperty(data, "dispose", { value: () => file.dispose() }));
}

/**
 * Calls work with the engine's name for some data, which lasts until that is done.
 * @template T
 * @param {api.DataSource | undefined} source
 * @param {(data?: Data) => Promise<T>} work
 */
export async function withData(source, work) {
  if (!source || source === "mnist") return work();
  const isOwn = typeof source !== "object" || !dataInfo.has(source);
  const data = isOwn ? await loadData(source) : source;
  const { info, file } = /** @type {{info: Data, file: Handle}} */ (dataInfo.get(/** @type {object} */ (data)));
  const done = file.use(() => work(info));
  if (isOwn) file.dispose("release");
  return done;
}
