// The JavaScript API. inkling.d.ts documents it.

import { hub } from "../hub/connection.js";
import { loadData } from "./data.js";
import { Scope } from "./handles.js";
import { load } from "./load.js";
import { Run } from "./run.js";

/** @import * as api from "../../inkling.js" */

/** @type {typeof api.open} */
export async function open() {
  await hub({ op: "open" });
  const scope = new Scope();
  return {
    async load(source = "reader", options = {}) {
      scope.check();
      return load(source, options, scope);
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
