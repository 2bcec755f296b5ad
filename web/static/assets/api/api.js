// The JavaScript API. inkling.d.ts documents it.

import { hub } from "../hub/connection.js";
import { asBlob, asText, isURL } from "./arguments.js";
import { loadData } from "./data.js";
import { Scope } from "./handles.js";
import { Model } from "./model.js";
import { Run } from "./run.js";

/** @import * as api from "../../inkling.js" */

/** @type {typeof api.open} */
export async function open() {
  await hub({ op: "open" });
  const scope = new Scope();
  return {
    async load(given = "reader", hints = {}) {
      scope.check();
      const source = isURL(given) ? String(given) : asBlob(given);
      return new Model((await hub({ op: "load", value: { source, hints: asText(hints) } })).value, scope);
    },
    async loadData(source, options) {
      scope.check();
      return loadData(source, options, scope);
    },
    train: (options = {}) => /** @type {api.Run} */ (new Run(options, scope)),
    kernels: async () => (await hub({ op: "kernels" })).value,
    close: () => scope.close(),
  };
}
