// Keeps a copy of the site, for sw.js to serve when there is no network. Only the
// app does this. Where it cannot be done, nothing else changes.

import { idle, observer, unpack } from "../hub/assets.js";
import { fetchBlob } from "../hub/fetch.js";

const folder = new URL("./", import.meta.url), home = new URL("../../", folder);
const openCache = async () => caches.open(`inkling ${home}`);

/** The files outside assets/. Each names the folder of its release. */
const pages = ["index.html", "embed.html", "inkling.js", "tutorial/index.html", "tutorial/zh.html"];

/** What the first answer needs besides the small files. Ebiten and the shards are kept only once they have been used. */
const essential = ["app.wasm", "reader.safetensors"];

/** @type {Map<string, Promise<void>>} */
const kept = new Map();

observer.sound = (url, file) => {
  if (!kept.has(url)) kept.set(url, put(url, file).catch(() => {}));
};

/** @type {(url: string, file: Blob) => Promise<void>} */
async function put(url, file) {
  const cache = await openCache();
  if (!(await cache.match(url))) await cache.put(url, new Response(file));
}

/** @type {(cache: Cache, url: URL, isSound: (text: string) => boolean) => Promise<void>} */
async function keepText(cache, url, isSound) {
  const response = await fetch(url, { cache: "no-cache" }), text = await response.text();
  if (!response.ok || !isSound(text)) throw new Error(`${url} is not of this release`);
  await cache.put(url, new Response(text, { headers: response.headers })); // without its redirect, which a page may not have
}

/** A page is replaced only after what it needs, and an old release goes last, so the copy always works. */
async function keepAll() {
  await idle();
  await navigator.serviceWorker.register(new URL("sw.js", home));
  const cache = await openCache(), release = folder.href.slice(home.href.length);
  /** @type {string[]} */
  const names = JSON.parse(await (await fetchBlob(new URL("files.json", folder))).text());
  /** @param {string[]} names */
  const keep = async (names) => {
    for (const name of names) {
      const url = new URL(name, folder);
      if (await cache.match(url)) continue;
      await idle();
      if (name.endsWith(".bin")) await unpack(name.slice(0, -4)).then(() => kept.get(url.href));
      else await keepText(cache, url, (text) => !text.includes(release)); // as index.html would, sent in its place
    }
  };
  await keep([...names.filter((name) => !name.endsWith(".bin")), ...essential.map((name) => `${name}.bin`)]);
  for (const page of pages) await keepText(cache, new URL(page, home), (text) => text.includes(release));
  await keep(names.filter((name) => name !== "pad.wasm.bin"));
  for (const { url } of await cache.keys()) {
    if (url.startsWith(`${home}assets/`) && !url.startsWith(folder.href)) await cache.delete(url);
  }
  document.documentElement.dataset.offline = "ready";
}

/** @type {Promise<void> | undefined} */
let keeping;

/** @param {number} delay in milliseconds. The first of several calls to fall due does the work. */
export function keepForOffline(delay) {
  if (!keeping) setTimeout(() => (keeping ??= keepAll().catch(() => {})), delay);
}
