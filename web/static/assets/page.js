// Starts the app. Its first screen is already there as HTML, and the Go program adopts it.

import { download, program } from "./files.js";
import { hub } from "./hub.js";
import { runView, translateFirstScreen } from "./view.js";

/** @type {import("./channel.js").Service} */
async function pageHub(request, emit) {
  if (request.op === "loadLab") await program("lab");
  else if (request.op === "startLab") runView(program("lab"), pageHub, "app", request.value);
  else return hub(request, emit);
  return {};
}

const language = /^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language) ? "zh" : "en";
if (language === "zh") translateFirstScreen(hub).catch(() => {}); // the program tries again, and reports it

download("reader.safetensors");
runView(program(/^#(train|inside)/.test(location.hash) ? "lab" : "app"), pageHub, "app", { language });
