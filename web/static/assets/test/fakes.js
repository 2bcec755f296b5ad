// Stands in for the browser, in tests that Node runs.

import { setImmediate } from "node:timers/promises";

/** Lets every promise that can settle do so. */
export const settle = () => setImmediate();

// Node 20 lacks these.
Promise.withResolvers ??= () => {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};
Object.defineProperty(globalThis, "navigator", { value: { onLine: true } });

globalThis.location = new URL("https://inkling.example/app/");
globalThis.document = { baseURI: location.href };

/** A service that lists its calls, and leaves the test to emit their events and reply. */
export function fakeService() {
  const calls = [];
  const call = (request, emit) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    calls.push({ ...request, emit: (name, value) => emit?.(name, { value }), reply: (value) => resolve({ value }), reject });
    return promise;
  };
  return { call, calls };
}

/** Returns a way to start fake workers, and the list of those started. */
export function fakeEngines() {
  const engines = [];
  const start = (hub, role) => {
    const engine = { ...fakeService(), hub, role, ended: false, end: () => (engine.ended = true) };
    engines.push(engine);
    return engine;
  };
  return { start, engines };
}

/**
 * Replaces fetch for one test. A file's name leads to a function that gives its response,
 * and any other is not found. Returns the requests that are made.
 */
export function fakeServer(t, files) {
  const requests = [];
  t.mock.method(globalThis, "fetch", async (url, options) => {
    const name = String(url).replace(/.*\//, "");
    requests.push({ name, cache: options.cache });
    return files[name]?.(options) ?? new Response(null, { status: 404 });
  });
  return requests;
}
