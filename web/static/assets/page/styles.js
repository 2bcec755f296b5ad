// Loads the styles of the views other than Draw, which the first answer does not wait for.

import { fail } from "../hub/failure.js";
import { notDownloaded, stalled, stallTime } from "../hub/fetch.js";
import { explainMissing, folder } from "../hub/release.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Resolves once the styles apply. After a failure, another call tries again. */
export function loadLabStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("lab.css", folder) });
  loading ??= new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(fail({ code: "styles-missing", message: "it is missing, or is not sent as CSS" }));
    setTimeout(() => reject(stalled()), stallTime);
    document.querySelector("link[rel=stylesheet]")?.after(link); // and so before the dark theme
  }).catch(async (why) => {
    link.remove();
    loading = undefined;
    throw await explainMissing(notDownloaded("lab.css", why));
  });
  return loading;
}
