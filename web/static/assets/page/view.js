// Runs a Go program as the page: the app, or one figure.

import { fail } from "../hub/channel.js";
import { runGo } from "../hub/go.js";
import { Pad } from "../pad/pad.js";
import { withPhoto } from "./photo.js";

/** @import { Service } from "../hub/channel.js" */

// The page shows a notice if this script has not run.
document.documentElement.classList.add("scripted");

// The translations, for what is on screen before the program is.
/** @type {Record<string, string>} */
let phrases = {};
/** @type {Record<string, string>} */
let messages = {};

/**
 * Translates the first screen, which is English HTML.
 * @param {Service} hub
 */
export async function translateFirstScreen(hub) {
  const { bytes } = await hub({ op: "asset", value: "zh.json" });
  ({ phrases, messages } = JSON.parse(new TextDecoder().decode(bytes)));
  document.documentElement.lang = "zh-Hans";
  /** @type {HTMLElement} */ (document.getElementById("downloading")).ariaLabel = phrases.Progress;
  for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const text = /** @type {Text} */ (texts.currentNode);
    if (Object.hasOwn(phrases, text.data)) text.data = phrases[text.data];
  }
}

/**
 * Shows a bar while something is downloaded.
 * @template T
 * @param {(onProgress: import("../hub/files.js").OnProgress) => Promise<T>} work
 */
export function withProgress(work) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("downloading"));
  Object.assign(bar, { hidden: false, value: 0 });
  return work((bytes, total) => (bar.value = bytes / Math.max(total || 2e6, bytes))).finally(() => (bar.hidden = true));
}

/** @param {string} message */
function report(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("fatal"));
  notice.getElementsByTagName("span")[1].textContent = `${Object.hasOwn(messages, message) ? messages[message] : message}.`;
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
    if (!("vuguRender" in window)) throw fail({ message: "one of its scripts has not loaded" });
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
