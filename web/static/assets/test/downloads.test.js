import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fakeServer } from "./fakes.js";

import { unpack } from "../hub/assets.js";
import { fetchBlob, stallTime } from "../hub/fetch.js";
import { release } from "../hub/release.js";
import { startEngine } from "../hub/workers.js";

const packed = gzipSync("contents");
const refuse = () => Promise.reject(new TypeError("Failed to fetch"));
const entryOf = (folder) => () => new Response(`export { open } from "./${folder}library.js";`);

test("a request without an answer names what its address allows", async (t) => {
  fakeServer(t, { "m.onnx": refuse });
  for (const [url, says] of [
    ["m.onnx", /^could not download m.onnx \(the server cannot be reached; you may be offline\)$/],
    ["http://other.example/m.onnx", /other.example .* use an https: address/],
    ["https://other.example/m.onnx", /other.example .* must allow CORS/],
    ["https://[/m.onnx", /not a web address/],
  ]) {
    await assert.rejects(fetchBlob(url), { code: "download-failed", message: says, retry: true });
  }
});

test("without a network it says so", async (t) => {
  fakeServer(t, { "m.onnx": refuse });
  navigator.onLine = false;
  t.after(() => (navigator.onLine = true));
  await assert.rejects(fetchBlob("m.onnx"), { code: "offline", message: /^you are offline/, retry: true });
});

test("a download that stalls fails", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  fakeServer(t, { slow: ({ signal }) => new Promise((_, reject) => (signal.onabort = reject)) });
  const file = fetchBlob("slow");
  t.mock.timers.tick(stallTime);
  await assert.rejects(file, /could not download slow \(the server has stopped answering\)/);
});

test("a file over the limit is refused, and not for a retry", async (t) => {
  fakeServer(t, { big: () => new Response(new Uint8Array(2 ** 20 + 1)) });
  await assert.rejects(fetchBlob("big", { megabytes: 1 }), (error) => error.code === "download-too-large" && !error.retry);
});

test("a damaged copy is fetched again past the browser's cache, and then no more", async (t) => {
  const requests = fakeServer(t, { "a.bin": ({ cache }) => new Response(cache === "reload" ? packed : packed.subarray(0, 15)) });
  assert.equal(new TextDecoder().decode(await unpack("a")), "contents");
  await unpack("a");
  assert.deepEqual(requests.map(({ cache }) => cache), ["default", "reload"]);
});

test("a retry that joins a damaged download makes a request of its own", async (t) => {
  let served = packed.subarray(0, 15);
  const requests = fakeServer(t, { "c.bin": () => new Response(served) });
  await assert.rejects(unpack("c"), { code: "damaged-download" });
  const background = assert.rejects(unpack("c"), { code: "damaged-download" });
  served = packed;
  assert.equal(new TextDecoder().decode(await unpack("c")), "contents");
  await background;
  assert.equal(requests.filter(({ name }) => name === "c.bin").length, 4);
});

test("a missing file asks for a reload only if the host has another release", async (t) => {
  const files = { "inkling.js": entryOf(release) };
  fakeServer(t, files);
  await assert.rejects(unpack("b"), /could not download b.bin \(the server answered 404\)/);
  files["inkling.js"] = entryOf("assets/next/");
  await assert.rejects(unpack("b"), { code: "outdated" });
});

/** Starts a worker whose script never runs, and asks something of it. */
function askSilentWorker() {
  let worker;
  globalThis.Worker = class {
    constructor() {
      worker = this;
    }

    terminate() {}
  };
  const engine = startEngine(undefined, "job", new Promise(() => {}));
  return { worker, engine, reply: engine.call({ op: "kernels" }) };
}

test("a worker whose script stalls gives a message", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { engine, reply } = askSilentWorker();
  t.mock.timers.tick(stallTime);
  await assert.rejects(reply, { message: /worker.js \(the server has stopped answering\)/, retry: true });
  assert.ok(engine.ended);
});

test("a worker whose script has gone with its release asks for a reload", async (t) => {
  for (const [folder, code] of [[release, "worker-failed"], ["assets/next/", "outdated"]]) {
    fakeServer(t, { "inkling.js": entryOf(folder) });
    const { worker, reply } = askSilentWorker();
    worker.onerror();
    await assert.rejects(reply, { code });
  }
});
