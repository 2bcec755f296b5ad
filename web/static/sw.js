// The app's service worker. It only reads the cache, which the page fills with
// files that it has found sound (assets/page/offline.js). So it is the same in every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

/** How many milliseconds a page may take before the kept one is shown. */
const patience = 4000;

/**
 * Finds the kept copy of a file. A host with clean URLs names a page without .html.
 * @param {string} url
 */
async function find(url) {
  for (const ending of ["", "index.html", ".html", "/index.html"]) {
    const kept = await caches.match(url + ending, { cacheName: `inkling ${home}` }).catch(() => undefined);
    if (kept) return kept;
  }
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const kept = await find(url);
  if (!kept) return fetch(request);
  if (/^(assets|data)\//.test(url.slice(home.length))) return kept; // these never change

  // A page comes from the network if it can, which is how an update arrives.
  const fresh = fetch(request).then((response) => (response.status >= 500 ? kept : response), () => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([fresh, late]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
