import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeEngines, settle } from "./fakes.js";

import { forAddress, forFigures, forWorker, substitute } from "../hub/choice.js";
import { createHub } from "../hub/hub.js";
import { withURLs } from "../hub/sources.js";

function setUp() {
  const { start, engines } = fakeEngines();
  const hub = createHub(start, 2);
  return {
    hub,
    engines,
    keep: async (id = "") => (await hub({ op: "keep", value: id, bytes: Uint8Array.of(1, 2, 3, 4) })).value,
    holds: (...ids) => Promise.all(ids.map((model) => hub({ op: "file", value: { model } }).then(() => true, () => false))),
    train: (job, emit) => hub({ op: "train", value: { job, options: {} } }, emit),
  };
}

const heard = (engine) => engine.calls.map(({ op, value }) => value?.command ?? op);

test("a file is kept under the id given, or else a new one, and read in parts", async () => {
  const { hub, keep } = setUp();
  assert.equal(await keep("mine"), "mine");
  const model = await keep("");
  assert.notEqual(model, await keep(""));
  const read = async (part) => [...(await hub({ op: "file", value: { model, ...part } })).bytes];
  assert.deepEqual(await read({}), [1, 2, 3, 4]);
  assert.deepEqual(await read({ from: 1 }), [2, 3, 4]);
  assert.deepEqual(await read({ from: 1, to: 0 }), [2, 3, 4]);
  assert.deepEqual(await read({ from: 1, to: 3 }), [2, 3]);
});

test("a copy outlasts its original, and releasing data drops only its shards", async () => {
  const { hub, keep, holds } = setUp();
  const id = await keep();
  const copy = (await hub({ op: "copy", value: { id } })).value.id;
  const shards = await Promise.all(["data-1/train-00", "data-1/test-00", "data-12/test-00"].map(keep));
  for (const model of [id, "data-1/", ""]) await hub({ op: "release", value: { model } });
  assert.deepEqual(await holds(id, copy, ...shards), [false, true, false, false, true]);
  await assert.rejects(hub({ op: "file", value: { model: id } }), { code: "not-loaded" });
});


test("only a file in another format starts the importers", async () => {
  const { hub, engines, holds } = setUp();
  const load = () => hub({ op: "load", value: { source: new Blob(["model"]) } });
  const own = load();
  engines[0].calls[0].reply({ id: "own" });
  assert.equal((await own).value.id, "own");
  assert.equal(engines.length, 1);

  const foreign = load();
  engines[0].calls[1].reply(null);
  await settle();
  assert.deepEqual([engines[1].role, ...heard(engines[1])], ["files", "import"]);
  engines[1].calls[0].reply({ id: "imported" });
  assert.equal((await foreign).value.id, "imported");
  assert.deepEqual(await holds(...engines[0].calls.map(({ value }) => value.model)), [true, false]);
});

test("several files go straight to the importers, and none is kept", async () => {
  const { hub, engines, holds } = setUp();
  const reply = hub({ op: "load", value: { source: [new File(["{}"], "model.json"), new Blob(["weights"])] } });
  const [{ value, reject }] = engines[0].calls;
  assert.deepEqual([engines[0].role, ...value.files.map(({ name }) => name)], ["files", "model.json", ""]);
  reject(new Error("no good"));
  await assert.rejects(reply, /no good/);
  assert.deepEqual(await holds(...value.files.map(({ id }) => id)), [false, false]);
});

test("a model's other files come from its own folder, and only while it is being opened", async (t) => {
  const { hub, engines } = setUp();
  const fetched = t.mock.method(globalThis, "fetch", async () => new Response("ab"));
  const events = [];
  const value = { source: "https://models.example/a/my%20model.json?raw=1", hints: { mean: "0" } };
  const reply = withURLs(hub)({ op: "load", value }, (name, event) => events.push([name, event.value]));
  while (engines.length === 0) await settle();
  const [call] = engines[0].calls;
  const beside = (name) => hub({ op: "beside", value: { model: call.value.files[0].id, name } });
  assert.deepEqual([...(await beside("%2e%2e?#1.bin")).bytes], [97, 98]);
  assert.equal(String(fetched.mock.calls[1].arguments[0]), "https://models.example/a/%252e%252e%3F%231.bin?raw=1");
  assert.deepEqual(events[0], ["named", "my model.json"]);
  call.reply({});
  await reply;
  await assert.rejects(beside("late.bin"));
});

test("exporting neither takes nor ends the worker that has the images", async () => {
  const { hub, engines, train } = setUp();
  const trained = train("a");
  engines[0].calls[0].reply({});
  await trained;
  const exported = hub({ op: "export", value: { model: "m", format: "onnx" } });
  engines[1].calls[0].reply(null);
  await exported;
  assert.deepEqual(engines.map(({ role, ended }) => [role, ended]), [["job", false], ["files", false]]);
});

test("data that cannot be read leaves no file and no worker", async () => {
  const { hub, engines, keep, holds } = setUp();
  const reply = hub({ op: "loadData", value: { source: [new File(["1,2"], "a.csv")] } });
  const [{ value, reject }] = engines[0].calls;
  const shard = await keep(`${value.id}train-00`);
  reject(new Error("bad row"));
  await assert.rejects(reply, /bad row/);
  assert.deepEqual(await holds(shard, value.files[0].id), [false, false]);
  assert.ok(engines[0].ended);
});

test("the smallest program that will do is chosen", () => {
  assert.deepEqual(["", "#draw", "#train?epochs=1", "#saved"].map(forAddress), ["app", "app", "lab", "lab"]);
  assert.deepEqual([["draw", "draw"], ["draw", "race", "map"], ["map", "race"]].map(forFigures), ["app", "toys", "figures"]);
  const forWorkers = (/** @type {string[]} */ ...inUse) =>
    /** @type {const} */ (["reader", "job", "files"]).map((role) => forWorker(role, new Set(inUse)));
  assert.deepEqual(forWorkers(), ["engine", "engine", "files"]);
  assert.deepEqual(forWorkers("app"), ["app", "engine", "files"]);
  assert.deepEqual(forWorkers("app", "lab"), ["app", "engine", "files"]);
  assert.deepEqual(forWorkers("figures"), ["figures", "engine", "files"]);
  assert.equal(substitute("app", new Set(["app", "figures"])), "app");
  assert.equal(substitute("app", new Set(["figures"])), "figures");
});
