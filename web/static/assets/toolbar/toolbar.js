// What the buttons of web/ui/toolbar do. This is loaded at the first press of one.

import { loadStyles } from "../page/styles.js";
import { togglePresenting } from "./present.js";
import { savePicture } from "./save.js";

/**
 * @param {string} name "present" or "save"
 * @param {import("../hub/service.js").Service} hub
 */
export async function use(name, hub) {
  await loadStyles("toolbar.css");
  await (name === "present" ? togglePresenting(hub) : savePicture());
}
