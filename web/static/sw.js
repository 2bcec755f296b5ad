// The app's service worker. It only reads the cache, which the page fills with
// files that it has found sound (assets/offline.js). So it is the same in every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

/** How many milliseconds a page may take before the kept one is shown. */
const patience = 4000;

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(url, { cacheName: `inkling ${home}` }).catch(() => undefined);
  if (!kept) return fetch(request);
  if (/^(assets|data)\//.test(url.slice(home.length))) return kept; // these never change

  // A page comes from the network if it can, which is how an update arrives.
  const fresh = fetch(request).then((response) => (response.status >= 500 ? kept : response), () => kept);
  return Promise.race([fresh, /** @type {Promise<Response>} */ (new Promise((resolve) => setTimeout(resolve, patience, kept)))]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
