// Runs a Go program as the page: the app, or one figure.

import { describe, fail } from "../hub/failure.js";
import { pageGrowth, runGo } from "../hub/go.js";
import { Pad } from "../pad/pad.js";
import { withChosenFiles } from "./inputs.js";
import { translateError } from "./language.js";
import { Painter } from "./painter.js";
import { withPhoto } from "./photo.js";
import { withTools } from "./tools.js";

/**
 * @import { AppStart, Failure, FigureStart } from "../protocol.js"
 * @import { Service } from "../hub/service.js"
 */

// The page shows a notice if this script has not run.
document.documentElement.classList.add("scripted");

Object.assign(globalThis, { InklingPainter: Painter }); // for web/ui/canvas

/**
 * Shows a bar while something is downloaded.
 * @template T
 * @param {(onProgress: import("../hub/fetch.js").OnProgress) => Promise<T>} work
 */
export function withProgress(work) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("downloading"));
  Object.assign(bar, { hidden: false, value: 0 });
  return work((bytes, total) => (bar.value = bytes / Math.max(total || 2e6, bytes))).finally(() => (bar.hidden = true));
}

/** @param {Failure} failure */
function report(failure) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("fatal"));
  notice.getElementsByTagName("span")[1].textContent = `${translateError(failure)}.`;
  notice.getElementsByTagName("button")[0].onclick = () => location.reload();
  notice.hidden = false;
  document.body.classList.add("failed");
}

/**
 * Shows a message if the program cannot be had, or ends.
 * @param {Promise<WebAssembly.Module>} program
 * @param {Service} hub
 * @param {"app" | "figure"} role
 * @param {AppStart | FigureStart} state what the program starts from
 * @returns {Promise<Failure>} what it showed
 */
export async function runView(program, hub, role, state) {
  Pad.hub = hub;
  let failure = describe(fail({ code: "program-ended", message: "the program has ended" }));
  try {
    const module = await program;
    if (!("vuguRender" in window)) throw fail({ code: "script-missing", message: "one of its scripts has not loaded" });
    // Vugu passes its helper script to eval, which the security policy forbids. The
    // page has loaded that script as a file, so Vugu's one call may do nothing.
    const evaluate = window.eval;
    window.eval = () => void (window.eval = evaluate);
    await runGo(module, { hub: withTools(withChosenFiles(withPhoto(hub))), role, state: JSON.stringify(state) }, pageGrowth);
  } catch (error) {
    failure = describe(error);
  }
  report(failure);
  return failure;
}
