// Starts the app. Its first screen is already there as HTML, and the Go program adopts it.

import { download } from "../hub/assets.js";
import { everyView, forAddress } from "../hub/choice.js";
import { hub } from "../hub/connection.js";
import { program } from "../hub/programs.js";
import { route } from "../hub/service.js";
import { diagram } from "./diagram.js";
import { withInputs } from "./inputs.js";
import { languageOf, translateFirstScreen } from "./language.js";
import { withModelFiles } from "./model-files.js";
import { keepForOffline } from "./offline.js";
import { withStore } from "./store.js";
import { loadStyles } from "./styles.js";
import { withSymbolStore } from "./symbol-store.js";
import { runView, withProgress } from "./view.js";

/** The rest of the site is fetched only once it can delay no first answer: after these many milliseconds. */
const offlineDelay = { answered: 1000, ready: 5000 };

/**
 * Gets a program, and the styles that it needs.
 * @param {import("../hub/choice.js").Program} name
 */
async function load(name) {
  const styles = name === everyView && loadStyles("lab.css");
  const [module] = await Promise.all([withProgress((onProgress) => program(name, onProgress)), styles]);
  return module;
}

/** The hub, as the app sees it. @type {import("../hub/service.js").Service} */
const pageHub = route({
  async loadLab() {
    await load(everyView);
    return {};
  },
  async startLab({ value: start }) {
    runView(program(everyView), pageHub, "app", start);
    return {};
  },
  showDiagram: (request) => diagram(hub)(request),
  async read(request) {
    const reply = await hub(request);
    keepForOffline(reply.value.text ? offlineDelay.answered : offlineDelay.ready);
    return reply;
  },
}, withModelFiles(withInputs(withSymbolStore(withStore(hub)))));

const language = languageOf(new URLSearchParams(location.search).get("lang") ?? navigator.language);
translateFirstScreen(hub, language);

const first = forAddress(location.hash);
const loading = load(first);
runView(loading, pageHub, "app", { language });

// A view without a pad never reads. runView reports a failure.
if (first === everyView) loading.then(() => keepForOffline(offlineDelay.ready)).catch(() => {});

// Have these on their way too. The program asks for them again, and reports any failure.
download("reader.safetensors");
hub({ op: "kernels" }).catch(() => {});
