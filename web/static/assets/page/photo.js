// Takes pictures that are chosen, dropped or pasted anywhere on the page. The
// latest is kept here, for the Go program to read and to show.

import { decodePicture } from "./picture.js";

/** The newest file. It replaces the picture only once it has been decoded. @type {Blob | undefined} */
let offered;

/**
 * The file of the latest picture. It outlasts a program, for the next to open again.
 * @type {{file?: Blob, keep?: (file: Blob) => unknown}}
 */
export const opened = {};

/** @type {{url: string, value: object, bytes: Uint8Array<ArrayBuffer>} | undefined} */
let picture;

/** @param {Blob | undefined} file */
function take(file) {
  if (!file) return;
  offered = file;
  dispatchEvent(new Event("photo"));
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function takeFrom(event, data) {
  if (!data?.types.includes("Files")) return;
  event.preventDefault();
  take(data.files[0]);
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => takeFrom(event, event.dataTransfer));
addEventListener("paste", (event) => takeFrom(event, event.clipboardData));
addEventListener("file", (event) => take(/** @type {CustomEvent<File>} */ (event).detail));
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.dataset.inkling !== "picture") return;
  take(target.files?.[0]);
  target.value = ""; // so that the same file can be chosen again
});

/**
 * Adds two requests to a hub. "openPhoto" decodes the newest file, and gives its URL
 * and size, or null if there is none; given true, it opens the last one again.
 * "readPhoto" is "read" for that picture.
 * @param {import("../hub/channel.js").Service} hub
 * @returns {import("../hub/channel.js").Service}
 */
export const withPhoto = (hub) => async (request, emit) => {
  if (request.op === "readPhoto" && picture) {
    return hub({ op: "read", value: { ...request.value, picture: picture.value }, bytes: picture.bytes.slice() });
  }
  if (request.op !== "openPhoto") return hub(request, emit);
  const file = offered ?? (request.value ? opened.file : undefined);
  offered = undefined;
  if (!file) return { value: null };
  const decoded = await decodePicture(file);
  if (picture) URL.revokeObjectURL(picture.url);
  picture = { ...decoded, url: URL.createObjectURL(file) };
  opened.file = file;
  opened.keep?.(file);
  return { value: { ...picture.value, url: picture.url } };
};
