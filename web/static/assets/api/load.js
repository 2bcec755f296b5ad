// Opens a model, in the API.

import { hub } from "../hub/connection.js";
import { fetchModelFile } from "../hub/sources.js";
import { asBlob, asText, isContent, isURL } from "./arguments.js";
import { Model } from "./model.js";

/** @import * as api from "../../inkling.js" */

/**
 * Returns a name or a URL as it is, for the hub to fetch with the files beside it, and anything else as files.
 * @param {api.ModelSource} source
 */
async function sourceOf(source) {
  const isList = !isURL(source) && !isContent(source) && Symbol.iterator in Object(source);
  const parts = isList ? Array.from(/** @type {Iterable<unknown>} */ (source)) : [source];
  if (parts.length === 0) throw new TypeError("the list of a model's files is empty");
  if (parts.length === 1 && isURL(parts[0])) return String(parts[0]);
  return Promise.all(parts.map((part) => (isURL(part) ? fetchModelFile(part) : part instanceof File ? part : asBlob(part))));
}

/**
 * @param {api.ModelSource} source
 * @param {api.LoadOptions} options
 * @param {import("./handles.js").Scope} scope
 */
export async function load(source, { onProgress, ...hints }, scope) {
  let workedOut;
  let told = 0;
  /** The share never falls, though each file of a model has a download of its own. @param {number} share */
  const tell = (share) => share > told && onProgress?.((told = share));
  /** @param {import("../protocol.js").Download} progress */
  const half = ({ done, total }) => (total ? Math.min(done / total, 1) / 2 : 0);

  const value = { source: await sourceOf(source), hints: asText(hints) };
  const { value: info } = await hub({ op: "load", value }, (...[name, event]) => {
    if (name === "download") tell(half(event.value));
    if (name === "tried") tell(0.5 + half(event.value));
    if (name === "settled") workedOut = event.value;
  });
  const model = new Model(info, scope, workedOut);
  tell(1);
  return model;
}
