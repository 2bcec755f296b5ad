// Knows where the site is. Each script is shipped in assets/HASH/, the folder of its release.

import { fail } from "./failure.js";
import { fetchBlob } from "./fetch.js";

export const folder = new URL("./", import.meta.url);
export const home = new URL("../../", folder);

/** "assets/HASH/", which every file outside that folder names. */
export const release = folder.href.slice(home.href.length);

/**
 * Returns the error to give for a file of the site that could not be had. If the host
 * has gone on to another release, the file is gone for good, and only a reload helps.
 * @param {Error} error
 */
export async function explainMissing(error) {
  const entry = await fetchBlob(new URL("inkling.js", home), { cache: "no-cache" }).then((file) => file.text(), () => "");
  const current = /^export .*"\.\/(.*\/)library\.js"/.exec(entry)?.[1];
  if (!current || current === release) return error;
  return fail({
    code: "outdated",
    message: "Inkling has been updated since this page was opened: reload the page",
    retry: true,
  });
}
