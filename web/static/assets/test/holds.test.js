import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { settle } from "./fakes.js";
import { fakePage } from "./figures.js";

/** Returns a page on which a figure named "mine" has begun the job "j". */
async function training(request = {}) {
  const page = fakePage();
  const source = page.add({ show: "train", name: "mine" });
  await source.ask("remember", { jobs: ["j"], offer: { job: "j" } });
  source.ask("train", { job: "j", ...request }).catch(() => {});
  const [job] = page.calls;
  const snapshots = (...ids) => ids.forEach((id) => job.emit("snapshot", { id }));
  return { ...page, source, job, snapshots };
}

test("a snapshot is released when the last of its readers lets go, in any order", async () => {
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const { add, released, source, snapshots } = await training();
    const pad = add({ model: "#mine" });
    snapshots("s1");
    const readers = [() => source.release("s1"), () => pad.release("s1"), () => snapshots("s2")];
    for (const reader of order) {
      assert.deepEqual(released, []);
      await readers[reader]();
    }
    assert.deepEqual(released, ["s1"]);
  }
});

test("a view that is told of a file again holds it again, and cannot give up another's hold", async () => {
  const { add, released, source, snapshots } = await training();
  const pad = add({ model: "#mine" });
  snapshots("s1");
  pad.session.configure({ ...pad.session.attributes, theme: "dark" });
  snapshots("s2");
  await source.release("s1", "s1", "s1");
  await pad.release("s1");
  assert.deepEqual(released, []);
  await pad.release("s1");
  assert.deepEqual(released, ["s1"]);
});

for (const op of ["end", "begin"]) {
  test(`after "${op}", only the state, the log and requests under way keep a view's files`, async () => {
    const { calls, released, source, snapshots } = await training();
    snapshots("s1", "s2", "s3", "s4");
    await source.ask("remember", { files: ["s2"], jobs: ["j"], offer: { job: "j" } });
    source.ask("read", { model: "s3" });
    await source.ask(op);
    assert.deepEqual(released, ["s1"]);
    calls[1].reply({});
    await settle();
    snapshots("s5", "s6");
    assert.deepEqual(released, ["s1", "s3", "s4", "s5"]);
  });
}

test("a new view is given the files of the state, and of a leg that ended without it", async () => {
  const { released, source, job, snapshots } = await training();
  snapshots("s1");
  await source.ask("remember", { files: ["s1"], jobs: ["j"], offer: { job: "j" } });
  await source.ask("end");
  snapshots("s2");
  job.reply({ model: { id: "final" } });
  await settle();
  assert.deepEqual(released, ["s2"]);

  await source.ask("begin");
  await source.ask("train", { job: "j" }, (name) => assert.notEqual(name, "snapshot"));
  await source.ask("remember", { offer: {} });
  await settle();
  assert.deepEqual(released, ["s2"]);
  await source.release("s1", "final");
  assert.deepEqual(released, ["s2", "s1", "final"]);
});

for (const ending of ["succeeds", "is stopped", "fails"]) {
  test(`a run that ${ending} leaves nothing once its view is done with it`, async () => {
    const { released, source, job, snapshots } = await training({ model: "start" });
    job.emit("checkpoint", { model: { id: "c" }, memory: "m" });
    snapshots("s1", "s2");
    assert.deepEqual(released, []);
    if (ending === "fails") job.reject(new Error());
    else job.reply({ model: { id: "final" }, stopped: ending === "is stopped" });
    await settle();
    await source.release("c", "m", "s1", "s2", "final");
    await source.ask("remember", { offer: {} });
    await settle();
    assert.deepEqual(released.sort(), ["c", ...(ending === "fails" ? [] : ["final"]), "m", "s1", "s2", "start"]);
  });
}

test("what is made for a view that has gone is released, and what figures have loaded never is", async () => {
  const { add, calls, released } = fakePage();
  const { ask, release } = add({});
  ask("load", { source: "reader" });
  calls[0].reply({ id: "reader" });
  await settle();
  ask("teach", { model: "reader" });
  ask("keep", "");
  await release("reader");
  await ask("end");
  calls[1].reply({ id: "taught" });
  calls[2].reply("copy");
  await settle();
  assert.deepEqual(released.sort(), ["copy", "taught"]);
});

test("a figure that nothing refers to lets go of all but what it offers to a linked one", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const { add, calls, released } = fakePage();
  const pad = add({ model: "#mine" });
  async function trainAndRemove() {
    const source = add({ show: "train", name: "mine" });
    for (const id of ["first", "second"]) {
      source.ask("train", { job: id });
      calls.pop().reply({ model: { id } });
    }
    source.ask("keep", "data-1/train-00");
    calls.pop().reply("data-1/train-00");
    await settle();
    await source.ask("remember", { files: ["first", "second"], offer: { model: { id: "second" } } });
    await source.ask("end");
    source.session.leave();
  }
  async function releasedOnceThereAre(count) {
    for (let round = 0; round < 100 && released.length < count; round++) {
      await settle();
      collectGarbage();
    }
    return released.toSorted();
  }
  await trainAndRemove();
  assert.deepEqual(await releasedOnceThereAre(2), ["data-1/train-00", "first"]);
  pad.session.configure({ show: "draw" });
  await pad.release("second");
  assert.deepEqual(await releasedOnceThereAre(3), ["data-1/train-00", "first", "second"]);
});
