// Runs a Go program as the page: the app, or one figure.

import { runGo } from "./go.js";
import { Pad } from "./pad.js";
import { withPhoto } from "./photo.js";

/** @import { Service } from "./channel.js" */

/** The translations, for what is on screen before the program is. @type {Record<string, string>} */
let phrases = {};

/**
 * Translates the first screen, which is English HTML.
 * @param {Service} hub
 */
export async function translateFirstScreen(hub) {
  const { bytes } = await hub({ op: "asset", value: "zh.json" });
  ({ phrases } = JSON.parse(new TextDecoder().decode(bytes)));
  document.documentElement.lang = "zh-Hans";
  for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const text = /** @type {Text} */ (texts.currentNode);
    if (Object.hasOwn(phrases, text.data)) text.data = phrases[text.data];
  }
}

/** @param {string} message */
function report(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("fatal"));
  notice.getElementsByTagName("span")[1].textContent = `${message}.`;
  notice.getElementsByTagName("button")[0].onclick = () => location.reload();
  notice.hidden = false;
  document.body.classList.add("failed");
}

/**
 * Shows a message if the program cannot be had, or ends.
 * @param {Promise<WebAssembly.Module>} program
 * @param {Service} hub
 * @param {"app" | "figure"} role
 * @param {unknown} state what the program starts from
 * @returns {Promise<string>} that message
 */
export async function runView(program, hub, role, state) {
  Pad.program = async () => (await hub({ op: "asset", value: "pad.wasm" })).bytes;
  let message = "the program has ended";
  try {
    const module = await program;
    // Vugu passes its helper script to eval, which the security policy forbids. The
    // page has loaded that script as a file, so Vugu's one call may do nothing.
    const evaluate = window.eval;
    window.eval = () => void (window.eval = evaluate);
    await runGo(module, { hub: withPhoto(hub), role, state: JSON.stringify(state) });
  } catch (error) {
    ({ message } = /** @type {Error} */ (error));
  }
  report(message);
  return message;
}
