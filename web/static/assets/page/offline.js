// Keeps a copy of the site, for sw.js to serve when there is no network. Only the
// app does this. Where it cannot be done, nothing else changes.

import { idle, observer, shardPath, unpack, urlOf } from "../hub/assets.js";
import { fetchResponse } from "../hub/fetch.js";
import { folder, home, release } from "../hub/release.js";

/**
 * What to keep, as tools/site/offline.go lists it in files.json. Whatever else the app has used is kept too.
 * @typedef {Record<"small" | "first" | "pages" | "rest" | "shards", string[]>} List
 */

/** The waits before each further attempt, in seconds. Coming back online also brings one. */
const retries = [2, 5, 15, 60, 300];

const cacheName = `inkling ${home}`;

/** Whether the copy has been given up, for this visit. */
let givenUp = false;

async function openCache() {
  if (givenUp) throw new Error("there is no room for an offline copy");
  return caches.open(cacheName);
}

/**
 * Deletes the copy, which shares its room with the user's work and can always be downloaded again.
 * @returns {Promise<boolean>} whether there was one
 */
export async function giveWay() {
  givenUp = true;
  await Promise.allSettled(writes.values());
  try {
    // A deleted cache keeps its room while any script still refers to it, so it is emptied instead.
    const cache = await caches.open(cacheName), files = await cache.keys();
    await Promise.all(files.map((file) => cache.delete(file)));
    return files.length > 0;
  } catch {
    return false;
  }
}

/** The writes that are under way. @type {Map<string, Promise<void>>} */
const writes = new Map();

observer.sound = (url, file) => {
  if (writes.has(url)) return;
  const write = put(url, file).finally(() => writes.delete(url));
  write.catch(() => {});
  writes.set(url, write);
};

/** @type {(url: string, file: Blob) => Promise<void>} */
async function put(url, file) {
  const cache = await openCache();
  if (!(await cache.match(url))) await cache.put(url, new Response(file));
}

/**
 * Keeps large files, one at a time, and never while the app waits for another.
 * @param {Cache} cache
 * @param {string[]} paths
 */
async function keepPacked(cache, paths) {
  for (const path of paths) {
    if (givenUp || (await cache.match(urlOf(path)))) continue;
    await idle();
    await unpack(path);
    await writes.get(urlOf(path));
  }
}

/**
 * Keeps a small file. Every page names its release, and no asset does, which tells
 * a page of another release, and index.html sent in the place of a missing file.
 * @param {Cache} cache
 * @param {URL} url
 */
async function keepText(cache, url) {
  const isPage = !url.href.startsWith(folder.href);
  if (!isPage && (await cache.match(url))) return;
  const { file, headers } = await fetchResponse(url, { cache: "no-cache" });
  if ((await file.text()).includes(release) !== isPage) throw new Error(`${url} is not of this release`);
  await cache.put(url, new Response(file, { headers })); // without its redirect, which a page may not have
}

/** @param {Cache} cache */
async function dropOtherReleases(cache) {
  for (const { url } of await cache.keys()) {
    if (url.startsWith(`${home}assets/`) && !url.startsWith(folder.href)) await cache.delete(url);
  }
}

/**
 * The list is kept too, so that a visit without a network finds that it has nothing to do.
 * @param {Cache} cache
 */
async function readList(cache) {
  const url = new URL("files.json", folder);
  await keepText(cache, url);
  try {
    return /** @type {List} */ (await (await cache.match(url))?.json());
  } catch (error) {
    await cache.delete(url);
    throw error;
  }
}

const savesData = () => /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;

/** A page is replaced only after what it needs, and an old release goes after that, so the copy always works. */
async function keepAll() {
  await idle();
  await navigator.serviceWorker.register(new URL("sw.js", home));
  const cache = await openCache();
  const list = await readList(cache);
  for (const name of list.small) await keepText(cache, new URL(name, folder));
  await keepPacked(cache, list.first);
  for (const page of list.pages) await keepText(cache, new URL(page, home));
  await keepPacked(cache, list.rest);
  await dropOtherReleases(cache);
  if (!savesData()) await keepPacked(cache, list.shards.map(shardPath));
}

/** @param {number} [seconds] how long to wait at most */
const backOnline = (seconds) =>
  new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    if (seconds) setTimeout(resolve, seconds * 1000);
  });

async function keepTrying() {
  for (let attempt = 0; !givenUp; attempt++) {
    try {
      await keepAll();
      document.documentElement.dataset.offline = "ready";
      return;
    } catch {
      await backOnline(retries[attempt]);
    }
  }
}

/** @type {Promise<void> | undefined} */
let keeping;

/** @param {number} delay in milliseconds. The first of several calls to fall due does the work. */
export function keepForOffline(delay) {
  if (!keeping && "serviceWorker" in navigator) setTimeout(() => (keeping ??= keepTrying()), delay);
}
