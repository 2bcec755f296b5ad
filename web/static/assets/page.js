// Starts the app. Its first screen is already there as HTML, and the Go program adopts it.

import { hub } from "./connection.js";
import { download, program } from "./files.js";
import { storedWeights, storeOperations } from "./store.js";
import { runView, translateFirstScreen } from "./view.js";

/** The files last chosen in each file input, by its hook. @type {Record<string, File[]>} */
const chosen = {};

// Before the program hears of it. The input is emptied, so that the same file can be chosen again.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.inkling?.startsWith("open-") || !target.files?.length) return;
  chosen[target.dataset.inkling] = [...target.files];
  setTimeout(() => (target.value = ""));
}, { capture: true });

/** @type {Record<string, (value: any) => Promise<unknown>>} */
const operations = {
  ...storeOperations(hub),
  loadLab: () => program("lab").then(() => null),
  startLab: async (state) => void runView(program("lab"), pageHub, "app", state),
};

/**
 * The hub, to which the app may also give "stored:KEY" or "input:HOOK" as a source.
 * @type {import("./channel.js").Service}
 */
async function pageHub(request, emit) {
  if (Object.hasOwn(operations, request.op)) return { value: await operations[request.op](request.value) };
  const [, scheme, name] = /^(stored|input):(.*)/.exec(request.value?.source ?? "") ?? [];
  if (scheme === "stored") request.value.source = await storedWeights(name);
  if (scheme === "input") request.value.source = request.op === "load" ? chosen[name][0] : chosen[name];
  return hub(request, emit);
}

const language = /^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language) ? "zh" : "en";
if (language === "zh") translateFirstScreen(hub).catch(() => {}); // the program tries again, and reports it

download("reader.safetensors");
runView(program(/^#(train|inside|saved)/.test(location.hash) ? "lab" : "app"), pageHub, "app", { language });
