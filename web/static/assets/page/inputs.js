// Keeps the files that the user chooses, which the Go program knows only as "input:HOOK".

import { route } from "../hub/service.js";

/** The files last chosen in each file input. @type {Map<string, File[]>} */
const chosen = new Map();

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
      const source = filesOf(value.source)?.[0] ?? value.source;
      return hub({ op, value: { ...value, source } }, emit);
    },
    loadData({ op, value }, emit) {
      const source = filesOf(value.source) ?? value.source;
      return hub({ op, value: { ...value, source } }, emit);
    },
  }, hub);
}
