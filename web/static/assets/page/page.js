// Starts the app. Its first screen is already there as HTML, and the Go program adopts it.

import { download } from "../hub/assets.js";
import { everyView, forAddress } from "../hub/choice.js";
import { hub } from "../hub/connection.js";
import { program } from "../hub/programs.js";
import { languageOf, translateFirstScreen } from "./language.js";
import { keepForOffline } from "./offline.js";
import { storedWeights, storeOperations } from "./store.js";
import { runView, withProgress } from "./view.js";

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
  loadLab: () => withProgress((onProgress) => program(everyView, onProgress)).then(() => null),
  startLab: async (state) => void runView(program(everyView), pageHub, "app", state),
};

/**
 * The hub, to which the app may also give "stored:KEY" or "input:HOOK" as a source.
 * @type {import("../hub/service.js").Service}
 */
async function pageHub(request, emit) {
  if (Object.hasOwn(operations, request.op)) return { value: await operations[request.op](request.value) };
  const [, scheme, name] = /^(stored|input):(.*)/.exec(request.value?.source ?? "") ?? [];
  if (scheme === "stored") request.value.source = await storedWeights(name);
  if (scheme === "input") request.value.source = request.op === "load" ? chosen[name][0] : chosen[name];
  const reply = await hub(request, emit);
  // The rest of the site is fetched only once it can delay no first answer.
  if (request.op === "read") keepForOffline(reply.value.text || /^#(?!draw)./.test(location.hash) ? 1000 : 5000);
  return reply;
}

const language = languageOf(new URLSearchParams(location.search).get("lang") ?? navigator.language);
translateFirstScreen(hub, language).catch(() => {}); // the program tries again, and reports it

const loading = withProgress((onProgress) => program(forAddress(location.hash), onProgress));
runView(loading, pageHub, "app", { language });

// Have these on their way too. The program asks for them again, and reports any failure.
download("reader.safetensors");
hub({ op: "kernels" }).catch(() => {});
