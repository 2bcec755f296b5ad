// Loads the styles that the first answer does not wait for.

import { fail } from "../hub/failure.js";
import { notDownloaded, stalled, stallTime } from "../hub/fetch.js";
import { explainMissing, folder } from "../hub/release.js";

/** @type {Record<string, Promise<unknown>>} */
const loading = {};

/**
 * Resolves once a style sheet applies. After a failure, another call tries again.
 * @param {string} name
 */
export function loadStyles(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(name, folder) });
  loading[name] ??= new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(fail({ code: "styles-missing", message: "it is missing, or is not sent as CSS" }));
    setTimeout(() => reject(stalled()), stallTime);
    document.querySelector("link[media]")?.before(link); // which is the dark theme
  }).catch(async (why) => {
    link.remove();
    delete loading[name];
    throw await explainMissing(notDownloaded(name, why));
  });
  return loading[name];
}
