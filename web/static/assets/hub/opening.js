// The hub's way of opening users' files: it holds them while a worker reads them.

import { unpack } from "./assets.js";
import { connect } from "./channel.js";
import { tooLarge } from "./fetch.js";
import { newDataId } from "./held.js";
import { greeter } from "./service.js";

/** @import { Handlers, Service } from "./service.js" */

export const shipped = ["reader", "classic"];

/** In megabytes, as weights.MaxFileSize. It is checked here too, so that a larger file is never read. */
export const largestModel = 64;

/**
 * Returns a file's name, or in a folder its path from that folder's name onward. A plain Blob has neither.
 * @param {Blob & Partial<File>} file
 */
export const pathOf = (file) => file.webkitRelativePath || file.name || "";

/**
 * @param {import("./held.js").HeldFiles} held
 * @param {import("./pool.js").Pool} pool
 * @returns {Handlers}
 */
export function openers(held, pool) {
  /** For each model that is being imported from a URL, the way to the page that fetched it. @type {Map<string, Service>} */
  const pages = new Map();

  /** @param {Blob} file */
  const hold = (file) => ({ id: held.keep(file), name: pathOf(file), size: file.size });

  return {
    // One file in Inkling's own format needs no importer.
    async load({ value: { source, hints }, port }, emit) {
      if (typeof source === "string") source = new Blob([await unpack(`${encodeURIComponent(source)}.safetensors`)]);
      const blobs = [source].flat();
      const isAlone = blobs.length === 1;
      if (isAlone && blobs[0].size > largestModel << 20) throw tooLarge(largestModel);
      const files = blobs.map(hold);
      const model = files[0].id;
      if (port) pages.set(model, connect(port, greeter).call);
      let own;
      try {
        if (isAlone && Object.keys(hints ?? {}).length === 0) {
          own = (await pool.reader.call({ op: "describe", value: { model } })).value;
        }
        return own ? { value: own } : await pool.convert({ op: "import", value: { files, remote: !!port, hints } }, emit);
      } finally {
        pages.delete(model);
        if (!own) files.forEach(({ id }) => held.release(id));
      }
    },

    beside: (request) => (pages.get(request.value.model) ?? greeter)(request),

    async loadData({ value: { source, folder = false } }, emit) {
      const id = newDataId();
      const files = /** @type {File[]} */ (source).map(hold);
      try {
        return await pool.convert({ op: "readData", value: { id, files, folder } }, emit);
      } catch (error) {
        held.release(id);
        throw error;
      } finally {
        for (const file of files) held.release(file.id);
      }
    },
  };
}
