// Takes pictures that are chosen, dropped or pasted anywhere on the page. They are
// kept here, for the Go program to read and to show: see web/protocol/page.go.

import { fail } from "../hub/failure.js";
import { route } from "../hub/service.js";
import { droppedFiles } from "./dropped.js";
import { decodePicture } from "./picture.js";

/** The newest file, until the program takes it. @type {Blob | undefined} */
let offered;

/**
 * The files that are on the pad or that Undo can bring back, by id. They outlast
 * a program. A figure's frame does not last, so `keep` hands them to its session.
 * In the app, `divert` takes the dropped files that are not pictures, and says whether it has.
 * @type {{files: Map<string, Blob>, keep?: (files: Map<string, Blob>) => unknown, divert?: (files: File[]) => boolean}}
 */
export const photos = { files: new Map() };

/** Pixels take room, so only one picture at a time has them. @type {Opened | undefined} */
let opened;

/** @typedef {Awaited<ReturnType<typeof decodePicture>> & {id: string, url: string}} Opened */

/** @param {Blob | undefined} file */
function take(file) {
  if (!file) return;
  offered = file;
  dispatchEvent(new Event("photo"));
}

/** @type {(event: Event, data: DataTransfer | null) => Promise<void>} */
async function takeFrom(event, data) {
  if (!data?.types.includes("Files")) return;
  event.preventDefault();
  dispatchEvent(new CustomEvent("files", { detail: await droppedFiles(data) }));
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => takeFrom(event, event.dataTransfer));
addEventListener("paste", (event) => takeFrom(event, event.clipboardData));
addEventListener("files", (event) => { // which the pad fires too
  const files = /** @type {CustomEvent<File[]>} */ (event).detail;
  if (!photos.divert?.(files)) take(files[0]);
});
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.dataset.inkling !== "picture") return;
  take(target.files?.[0]);
  target.value = ""; // so that the same file can be chosen again
});

/**
 * @param {string} id
 * @param {Blob | undefined} file
 * @returns {Promise<Opened>}
 */
async function open(id, file = photos.files.get(id)) {
  if (opened?.id === id) return opened;
  if (!file) throw fail({ code: "picture-gone", message: "the picture is no longer here; choose it again" });
  const decoded = await decodePicture(file);
  if (opened) URL.revokeObjectURL(opened.url);
  opened = { ...decoded, id, url: URL.createObjectURL(file) };
  return opened;
}

/** @param {Opened} picture */
const describe = ({ value, id, url }) => ({ ...value, id, url });

/** @param {string[]} wanted the ids of the earlier pictures to keep */
async function takePhoto(wanted) {
  const file = offered;
  offered = undefined;
  if (!file) return null;
  const picture = await open(Math.random().toString(36).slice(2), file);
  photos.files = new Map([...photos.files].filter(([id]) => wanted.includes(id))).set(picture.id, file);
  photos.keep?.(photos.files);
  return describe(picture);
}

/**
 * Adds the requests about pictures to a hub.
 * @param {import("../hub/service.js").Service} hub
 */
export function withPhoto(hub) {
  /** @type {import("../hub/service.js").Handlers} */
  const handlers = {
    takePhoto: async ({ value: wanted }) => ({ value: await takePhoto(wanted) }),
    openPhoto: async ({ value: id }) => ({ value: describe(await open(id)) }),
    async photoPixels({ value: id }) {
      const { value, bytes } = await open(id);
      return { value, bytes: bytes.slice() };
    },
    async readPhoto({ value: { model, photo = "", corrections } }) {
      const { value: picture, bytes } = await open(photo);
      return hub({ op: "read", value: { model, picture, corrections }, bytes: bytes.slice() });
    },
  };
  return route(handlers, hub);
}
