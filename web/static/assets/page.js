// Starts the page. Its first screen is already there as HTML, and the Go program adopts it.

import { appProgram, download } from "./files.js";
import { runGo } from "./go.js";
import { hub } from "./hub.js";
import "./pad.js";
import { withPhoto } from "./photo.js";

/** @param {string} message */
function report(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("fatal"));
  notice.getElementsByTagName("span")[0].textContent = `Inkling is not running: ${message}.`;
  notice.getElementsByTagName("button")[0].onclick = () => location.reload();
  notice.hidden = false;
  document.body.classList.add("failed");
}

// Vugu passes its helper script to eval, which the security policy forbids. The
// page has loaded that script as a file, so Vugu's one call may do nothing.
const evaluate = window.eval;
window.eval = () => void (window.eval = evaluate);

try {
  download("reader.safetensors");
  await runGo(await appProgram(), { hub: withPhoto(hub) });
  report("the program has ended");
} catch (error) {
  report(/** @type {Error} */ (error).message);
}
