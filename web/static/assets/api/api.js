// The JavaScript API. inkling.d.ts documents it.

import { hub } from "../hub/connection.js";
import { asBlob, asText, isURL } from "./arguments.js";
import { loadData } from "./data.js";
import { Model } from "./model.js";
import { Run } from "./run.js";

/** @import * as api from "../../inkling.js" */

/** @type {typeof api.open} */
export async function open() {
  await hub({ op: "open" });
  return {
    async load(given = "reader", hints = {}) {
      const source = isURL(given) ? String(given) : asBlob(given);
      return new Model((await hub({ op: "load", value: { source, hints: asText(hints) } })).value);
    },
    loadData,
    train: (options = {}) => /** @type {api.Run} */ (new Run(options)),
    kernels: async () => (await hub({ op: "kernels" })).value,
  };
}
