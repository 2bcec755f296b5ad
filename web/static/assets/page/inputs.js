// Keeps the files that the user chooses, which the Go program knows only as "input:HOOK".

import { route } from "../hub/service.js";
import { decodePicture } from "./picture.js";

/** The files last chosen in each file input. @type {Map<string, File[]>} */
export const chosen = new Map();

/** @param {Event} event */
function take({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.dataset.inkling?.startsWith("open-") || !target.files?.length) return;
  chosen.set(`input:${target.dataset.inkling}`, [...target.files]);
  setTimeout(() => (target.value = "")); // so that the same file can be chosen again
}

// Capturing comes before the program hears of it.
addEventListener("input", take, { capture: true });

/** @param {unknown} source */
const filesOf = (source) => (typeof source === "string" ? chosen.get(source) : undefined);

/**
 * Lets a hub load models and data from the page's file inputs.
 * @param {import("../hub/service.js").Service} hub
 */
export function withInputs(hub) {
  return route({
    load({ op, value }, emit) {
      const source = filesOf(value.source) ?? value.source;
      return hub({ op, value: { ...value, source } }, emit);
    },
    loadData({ op, value }, emit) {
      const source = filesOf(value.source) ?? value.source;
      return hub({ op, value: { ...value, source } }, emit);
    },
  }, hub);
}

/** The files that the program has been told of, and has yet to take. @type {Map<string, File>} */
const listed = new Map();

/** @param {File} file */
function list(file) {
  const id = String(Math.random());
  listed.set(id, file);
  return { id, name: file.name, size: file.size };
}

/** @param {string} id */
function takeListed(id) {
  const file = /** @type {File} */ (listed.get(id));
  listed.delete(id);
  return file;
}

/**
 * Lets the program itself read the files of the page's inputs.
 * @param {import("../hub/service.js").Service} hub
 */
export function withChosenFiles(hub) {
  return route({
    listChosen: async ({ value: hook }) => ({ value: (filesOf(`input:${hook}`) ?? []).map(list) }),
    takeFile: async ({ value: id }) => ({ bytes: new Uint8Array(await takeListed(id).arrayBuffer()) }),
    takePicture: ({ value: id }) => decodePicture(takeListed(id)),
  }, hub);
}
