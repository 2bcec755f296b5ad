// Starts the page. Its first screen is already there as HTML, and the Go program adopts it.

import { download, program } from "./files.js";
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

/**
 * Runs a program as the page.
 * @param {string} name
 * @param {string} state what the program before it has handed over
 */
async function start(name, state = "") {
  // Vugu passes its helper script to eval, which the security policy forbids. The
  // page has loaded that script as a file, so Vugu's one call may do nothing.
  const evaluate = window.eval;
  window.eval = () => void (window.eval = evaluate);
  try {
    await runGo(await program(name), { hub: pageHub, state });
    report("the program has ended");
  } catch (error) {
    report(/** @type {Error} */ (error).message);
  }
}

const pageHub = withPhoto(async (request, emit) => {
  if (request.op === "loadLab") await program("lab");
  else if (request.op === "startLab") start("lab", JSON.stringify(request.value));
  else return hub(request, emit);
  return {};
});

download("reader.safetensors");
start(/^#(train|inside)/.test(location.hash) ? "lab" : "app");
