// Keeps the files of a model that is chosen, or dropped anywhere on the app's
// page, until the Go program takes them: see web/protocol/opening.go.

import { pathOf } from "../hub/opening.js";
import { route } from "../hub/service.js";
import { chosen } from "./inputs.js";
import { photos } from "./photo.js";

/** The newest files, until the program takes them. @type {File[] | undefined} */
let offered;

/** @param {File[]} files */
function offer(files) {
  offered = files;
  dispatchEvent(new Event("model"));
}

const arrival = async () => offered ?? new Promise((resolve) => addEventListener("model", resolve, { once: true }));

/** A browser gives a file its type by its extension, so one with neither may well be a picture. @param {File} file */
const isPicture = ({ name, type }) => !name.includes("/") && (type.startsWith("image/") || !name.includes("."));

photos.divert = (files) => {
  if (files.every(isPicture)) return false;
  offer(files);
  return true;
};

addEventListener("input", ({ target }) => {
  const { dataset, files } = /** @type {HTMLInputElement} */ (target);
  if (dataset.inkling?.startsWith("open-model") && files?.length) offer([...files]);
});

/**
 * Adds the requests about those files to a hub that knows the page's inputs.
 * @param {import("../hub/service.js").Service} hub
 */
export const withModelFiles = (hub) => route({
  awaitModel: () => arrival().then(() => ({})),
  async takeModel() {
    await arrival();
    const files = /** @type {File[]} */ (offered);
    offered = undefined;
    chosen.set("input:model", files);
    const [first, ...others] = new Set(files.map((file) => pathOf(file).split("/")[0]));
    return { value: others.length ? `${first}, …` : first };
  },
}, hub);
