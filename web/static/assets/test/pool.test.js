import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { fakeEngines, settle } from "./fakes.js";

import { createHub } from "../hub/hub.js";
import { mostExtra, mostRemembered } from "../hub/jobs.js";
import { idleTime, poolSize } from "../hub/pool.js";

mock.timers.enable({ apis: ["setTimeout"] });

function setUp(size = 2) {
  const { start, engines } = fakeEngines();
  const hub = createHub(start, size);
  return {
    hub,
    engines,
    train: (job, emit) => hub({ op: "train", value: { job, options: {} } }, emit),
    control: (job, command) => hub({ op: "control", value: { job, command } }),
    share: (job, spans, emit) => hub({ op: "share", value: { job, number: 1, spans }, bytes: Uint8Array.of(1) }, emit),
  };
}

const heard = (engine) => engine.calls.map(({ op, value }) => value?.command ?? op);
const jobsOf = (engines) => engines.map(({ calls }) => calls.filter(({ op }) => op === "train").map(({ value }) => value.job));
const tasksOf = (engine) => engine.calls.filter(({ op }) => op === "assess");
const spansOf = (engines) => engines.map((engine) => tasksOf(engine).map(({ value }) => value.span));

/** Ends a fake worker as a real one ends. */
function kill(engine) {
  engine.end();
  for (const call of engine.calls) call.reject(Object.assign(new Error("died"), { code: "worker-died" }));
}

test("the pool has a worker for each core and gigabyte, and always one", () => {
  const devices = [{}, { hardwareConcurrency: 2 }, { hardwareConcurrency: 8, deviceMemory: 0.5 },
    { hardwareConcurrency: 8, deviceMemory: 2 }, { hardwareConcurrency: 16 }, { hardwareConcurrency: 64, deviceMemory: 32 }];
  assert.deepEqual(devices.map(poolSize), [1, 2, 1, 2, 4, 8]);
});

test("short requests share a worker, which is replaced if it dies", () => {
  const { hub, engines, train } = setUp();
  train("a");
  hub({ op: "kernels" });
  hub({ op: "read", value: {} });
  engines[1].end();
  hub({ op: "kernels" });
  assert.deepEqual(engines.map(heard), [["train"], ["kernels", "read"], ["kernels"]]);
});

test("commands wait for their own job, and keep their order", async () => {
  const { engines, train, control } = setUp();
  await control("a", "pause");
  await control("b", "stop");
  await control("a", "step");
  assert.equal(engines.length, 0);
  train("a");
  control("a", "resume");
  assert.deepEqual(heard(engines[0]), ["train", "pause", "step", "resume"]);
});

test("a command for a job that has ended is dropped", async () => {
  const { engines, train, control } = setUp();
  const reply = train("a");
  engines[0].calls[0].reply({});
  await reply;
  await control("a", "stop");
  train("a");
  assert.deepEqual(heard(engines[0]), ["train", "train"]);
});

test("commands for jobs that never begin do not pile up", async () => {
  const { engines, train, control } = setUp();
  for (let job = 0; job <= mostRemembered; job++) await control(`${job}`, "stop");
  train("0");
  train("1");
  assert.deepEqual(engines.map(heard), [["train"], ["train", "stop"]]);
});

test("runs beyond the pool's size say that they wait, and then go in order", async () => {
  const { engines, train } = setUp();
  const waiting = [];
  for (const job of "abcd") train(job, (name) => waiting.push(job + name));
  await settle();
  assert.deepEqual(waiting, ["cwaiting", "dwaiting"]);
  for (const [engine, call] of [[1, 0], [0, 0], [0, 1], [1, 1]]) {
    engines[engine].calls[call].reply({});
    await settle();
  }
  assert.deepEqual(jobsOf(engines), [["a", "d"], ["b", "c"]]);
  mock.timers.tick(idleTime);
  assert.deepEqual(engines.map(({ ended }) => ended), [false, true]);
});

test("a paused run leaves its core to the next, but not without limit", () => {
  const { engines, train } = setUp(1);
  for (let job = 0; job < 20; job++) train(`${job}`);
  for (let i = 0; i < engines.length; i++) engines[i].calls[0].emit("progress", { paused: true });
  assert.equal(engines.length, 1 + mostExtra);
});

test("one lesson or score goes ahead of the runs, even on one core", () => {
  const { hub, engines, train } = setUp(1);
  train("a");
  train("b");
  for (const job of "cd") hub({ op: "teach", value: { job } });
  assert.deepEqual(engines.map(heard), [["train"], ["teach"]]);
});

test("stopping a job that waits does not wait for a run", async () => {
  const { hub, engines, train, control } = setUp(1);
  train("a");
  hub({ op: "teach", value: { job: "b" } });
  const [run, lesson] = [train("c"), hub({ op: "teach", value: { job: "d" } })];
  control("c", "stop");
  control("d", "stop");
  await assert.rejects(lesson, { code: "stopped" });
  engines[1].calls[0].reply({});
  await settle();
  assert.deepEqual([engines[1].role, engines[1].calls[1].value.first], ["job", "stop"]);
  engines[1].calls[1].reply({ stopped: true });
  assert.ok((await run).value.stopped);
});

test("a helper tests while its owner trains, and the owner joins in when it waits", async () => {
  const { hub, engines, train, share } = setUp();
  train("a");
  const results = [];
  const done = share("a", [10, 11, 12, 13], (_, { value }) => results.push([value.index, value.total]));
  engines[1].calls[0].reply("kernels");
  await settle();
  assert.deepEqual(spansOf(engines), [[], [10, 11]]);
  await hub({ op: "help", value: { job: "a", number: 1 } });
  assert.deepEqual(spansOf(engines), [[12, 13], [10, 11]]);

  const { model } = tasksOf(engines[0])[0].value;
  const read = async () => (await hub({ op: "file", value: { model } })).bytes;
  (await read()).fill(0); // each reader has a copy of its own
  assert.deepEqual(await read(), Uint8Array.of(1));
  for (const task of engines.flatMap(tasksOf)) task.reply({ total: task.value.span });
  await done;
  assert.deepEqual(results.sort(), [[0, 10], [1, 11], [2, 12], [3, 13]]);
  await assert.rejects(hub({ op: "file", value: { model } }), { code: "not-loaded" });
});

test("with no core to spare, a job does its own share", () => {
  for (const size of [1, 2]) {
    const { engines, train, share } = setUp(size);
    for (const job of "ab") train(job);
    share("a", [10]);
    assert.deepEqual(spansOf(engines), [[10], []].slice(0, size));
  }
});

for (const hasBegun of [true, false]) {
  test(`a helper that dies ${hasBegun ? "at work" : "as it starts"} loses nothing`, async () => {
    const { engines, train, share } = setUp();
    train("a");
    const done = share("a", [10, 11]);
    if (hasBegun) engines[1].calls[0].reply("kernels");
    await settle();
    kill(engines[1]);
    await settle();
    assert.deepEqual(spansOf(engines), [[10, 11], hasBegun ? [10, 11] : []]);
    for (const task of tasksOf(engines[0])) task.reply({});
    await done;
  });
}

test("a job that ends stops its helpers", async () => {
  const { engines, train, share } = setUp();
  train("a");
  const done = assert.rejects(share("a", [10, 11, 12]), { code: "stopped" });
  engines[1].calls[0].reply("kernels");
  await settle();
  engines[0].calls[0].reply({});
  await done;
  assert.deepEqual(heard(engines[1]), ["kernels", "assess", "assess", "stop", "stop"]);
});

test("a score whose worker dies is taken again", async () => {
  const { hub, engines } = setUp();
  const score = hub({ op: "evaluate", value: { job: "a" } });
  kill(engines[0]);
  await settle();
  engines[1].calls[0].reply({ total: 7 });
  assert.equal((await score).value.total, 7);
});

test("predictions go to the reader, and to other workers only when they pile up", async () => {
  const { hub, engines } = setUp();
  const predict = () => hub({ op: "predict", value: {}, lend: true });
  predict();
  predict();
  assert.equal(engines.length, 1);
  predict();
  engines[1].calls[0].reply("kernels");
  await settle();
  assert.deepEqual(engines.map(heard), [["predict", "predict"], ["kernels", "predict"]]);
});

test("to dispose of a large model ends the idle workers, and no other", async () => {
  const { hub, engines, train } = setUp();
  train("a");
  for (const size of [1000, 2_000_000]) {
    const { value: model } = await hub({ op: "keep", value: "", bytes: new Uint8Array(size) });
    const asked = hub({ op: "kernels" });
    engines[1].calls.at(-1).reply("");
    await asked;
    await hub({ op: "dispose", value: { model } });
    assert.deepEqual(engines.map(({ ended }) => ended), [false, size > 1000]);
  }
});
