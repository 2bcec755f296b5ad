// Save image: downloads the picture that is on the page, or lets the user choose among several.

import { fail } from "../hub/failure.js";
import { findPictures } from "./pictures.js";
import { paintSlide } from "./slide.js";

/** @import { Picture } from "./pictures.js" */

/** In pixels. */
const width = { file: 1600, preview: 480 };

export async function savePicture() {
  if (document.querySelector("dialog[open]")) return; // the second press of a double click
  const pictures = findPictures();
  const index = pictures.length > 1 ? await choose(pictures) : 0;
  // A run may have changed the page in the meantime.
  const picture = findPictures().find(({ fileName }) => fileName === pictures[index]?.fileName);
  if (picture) await download(picture);
}

/** @param {Picture} picture */
async function download(picture) {
  const slide = paintSlide(picture, width.file, 2);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => slide.toBlob(resolve));
  if (!file) throw fail({ code: "image-not-made", message: "the browser could not make an image of that size" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: picture.fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Shows a preview of each picture. The dialog's words are on the button, in the page's language.
 * @param {Picture[]} pictures
 * @returns {Promise<number>} the index of the one that was pressed, or else NaN
 */
async function choose(pictures) {
  const opener = /** @type {HTMLElement} */ (document.querySelector("[data-inkling=save-picture]"));
  const title = opener.textContent ?? "";
  const dialog = element("dialog", { className: "picture-chooser", ariaLabel: title });
  const choices = pictures.map(({ fileName }, i) =>
    element("button", { autofocus: i === 0, onclick: () => dialog.close(String(i)) }, fileName));
  const close = element("button", { onclick: () => dialog.close() }, opener.dataset.close ?? "");
  dialog.append(
    element("div", { className: "row" }, element("h2", {}, title), close),
    element("div", { className: "previews" }, ...choices),
  );
  dialog.onclick = ({ target }) => target === dialog && dialog.close(); // which is a press on the backdrop
  const closed = new Promise((resolve) => (dialog.onclose = resolve));
  document.body.append(dialog);
  dialog.showModal();

  for (const [i, picture] of pictures.entries()) {
    await new Promise((resolve) => setTimeout(resolve)); // so that no task is long
    choices[i].prepend(paintSlide(picture, width.preview, 0));
  }
  await closed;
  dialog.remove();
  return parseInt(dialog.returnValue);
}
