// Loads the scripts of Present and Save image, which the first answer does not wait for.

import { notDownloaded } from "../hub/fetch.js";
import { folder } from "../hub/release.js";
import { route } from "../hub/service.js";

/** A browser remembers that an import has failed, so each further attempt has another address. */
let failures = 0;

/** @param {import("../hub/service.js").Service} hub */
export const withTools = (hub) =>
  route({
    async useTool({ value: name }) {
      const tools = await import(`${folder}toolbar.js?${failures}`).catch((why) => {
        failures++;
        throw notDownloaded("toolbar.js", why);
      });
      await tools.use(name, hub);
      return {};
    },
  }, hub);
