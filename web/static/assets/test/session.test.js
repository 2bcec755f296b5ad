import assert from "node:assert/strict";
import { test } from "node:test";
import { settle } from "./fakes.js";
import { fakePage } from "./figures.js";

import { completeAttributes } from "../embed/attributes.js";
import { fail } from "../hub/failure.js";

test("show and lang are filled in", () => {
  assert.deepEqual(completeAttributes([], "zh-CN"), { show: "draw", lang: "zh" });
  assert.deepEqual(completeAttributes([["show", " Train "], ["lang", "fr"]], "zh"), { show: "train", lang: "fr" });
});

test("a new view starts from what the last one left, in the program for the whole page", async () => {
  const { add } = fakePage();
  const { ask } = add({});
  const first = (await ask("begin")).value;
  assert.deepEqual([first.program, first.start.state], ["app", undefined]);
  await ask("remember", { parts: { strokes: 2, knob: 1 }, offer: {} });
  await ask("remember", { parts: { strokes: 3 }, offer: {} });
  add({ show: "race" });
  const second = (await ask("begin")).value;
  assert.deepEqual([second.program, second.start.state], ["toys", { strokes: 3, knob: 1 }]);
});

test("a link has its source's kind, and a model only once there is one", async () => {
  const { add } = fakePage();
  const pad = add({ model: "#mine" });
  const source = add({ show: "train", name: "mine" });
  await source.ask("remember", { offer: { show: "" } });
  await source.ask("remember", { offer: { show: "", model: { id: "m" } } });
  source.session.leave();
  assert.deepEqual(pad.specs.map(({ link }) => link), [undefined, { show: "train" }, { show: "train", model: { id: "m" } }]);
});

test("a repeated name belongs to the first figure in the page, until that leaves", () => {
  const { add } = fakePage();
  const later = add({ show: "train", name: "mine" }, 2);
  const earlier = add({ show: "race", name: "mine" }, 1);
  const pad = add({ model: "#mine" }, 3);
  const unnamed = add({}, 4);
  const taken = () => [earlier, later, pad, unnamed].map(({ specs }) => specs.at(-1).nameTaken);
  assert.deepEqual(taken(), [false, true, false, false]);
  assert.equal(pad.specs.at(-1).link.show, "race");
  earlier.session.leave();
  assert.deepEqual(taken(), [false, false, false, false]);
  assert.equal(pad.specs.at(-1).link.show, "train");
});

test("a figure that replaces another may have its name at once", () => {
  const { add } = fakePage();
  add({ name: "mine" }).element.isConnected = false;
  assert.equal(add({ name: "mine" }).specs[0].nameTaken, false);
});

test("linked figures follow a run, whatever a late view says of it", async () => {
  const { add, calls } = fakePage();
  const source = add({ show: "train", name: "mine" });
  const pad = add({ model: "#mine" });
  const remember = () => source.ask("remember", { jobs: ["j"], offer: { job: "j" } });
  await remember();
  source.ask("train", { job: "j" });
  calls[0].emit("snapshot", { id: "s" });
  await remember();
  assert.deepEqual(pad.specs.at(-1).link, { show: "train", model: { id: "s" }, job: "j" });
  calls[0].reply({ model: { id: "final" } });
  await settle();
  await remember();
  assert.deepEqual(pad.specs.at(-1).link, { show: "train", model: { id: "final" } });
});

test("a run is done after its last leg, or one that was stopped", async () => {
  for (const [more, stopped, want] of [[false, false, ["done"]], [true, false, []], [true, true, ["done"]]]) {
    const { add, calls } = fakePage();
    const figure = add({ show: "train" });
    figure.ask("train", { job: "j", more });
    calls[0].reply({ model: { id: "m" }, stopped });
    await settle();
    assert.deepEqual(figure.names(), want);
  }
});

test("each view hears a leg's events once, and so does the page", async () => {
  const { add, calls } = fakePage();
  const figure = add({ show: "train" });
  const follow = () => {
    const events = [];
    figure.ask("train", { job: "j" }, (name, { value }) => events.push(`${name} ${value.epoch ?? value.steps}`));
    return events;
  };
  const first = follow();
  for (const n of [1, 2]) {
    calls[0].emit("progress", { steps: n });
    calls[0].emit("epoch", { epoch: n });
  }
  await figure.ask("begin");
  const second = follow();
  calls[0].emit("epoch", { epoch: 3 });
  calls[0].reply({ model: { id: "m" } });
  await settle();
  assert.deepEqual(first, ["progress 1", "epoch 1", "progress 2", "epoch 2"]);
  assert.deepEqual(second, ["epoch 1", "progress 2", "epoch 2", "epoch 3"]);
  assert.deepEqual(follow(), []);
  assert.equal((await figure.ask("train", { job: "j" })).value.model.id, "m");
  assert.deepEqual(figure.names(), ["epoch", "epoch", "epoch", "done"]);
  assert.equal(calls.length, 1);
});

test("a failed run is reported, and leaving stops only the runs that are going", async () => {
  const { add, calls } = fakePage();
  const figure = add({ show: "train" });
  const failed = figure.ask("train", { job: "failed" });
  figure.ask("train", { job: "going" });
  calls[0].reject(fail({ code: "lost", message: "lost", retry: true }));
  await assert.rejects(failed, { code: "lost" });
  assert.deepEqual(figure.fired, [["error", { code: "lost", message: "lost", retry: true }]]);
  figure.session.leave();
  assert.deepEqual(calls.slice(2).map(({ value }) => value), [{ job: "going", command: "stop" }]);
});

test("an announcement is fired only when it is news", async () => {
  const figure = fakePage().add({});
  await figure.ask("announce", { name: "read", detail: { text: "", digits: [], signs: [], unread: [], sure: true } });
  for (const detail of ["a", "a", null, "a", "b"]) await figure.ask("announce", { name: "error", detail });
  assert.deepEqual(figure.fired, [["error", "a"], ["error", "a"], ["error", "b"]]);
});

test("figures share a load, unless it failed or its hints differ", async () => {
  const { add, calls } = fakePage();
  const load = (value) => add({}).ask("load", { source: "m.onnx", ...value });
  const replies = [load(), load()];
  assert.equal(calls.length, 1);
  calls[0].reject(new Error());
  await Promise.allSettled(replies);
  load();
  load({ hints: { invert: "true" } });
  assert.equal(calls.length, 3);
});

test("a change updates only the figures that it concerns", async (t) => {
  const { add, calls } = fakePage();
  const source = add({ show: "train", name: "mine" });
  const figures = [source, add({ model: "#mine" }), add({ name: "other" }), add({ model: "#other" }), add({})];
  const updates = figures.map(({ session }) => t.mock.method(session, "update").mock);
  function updated() {
    const counts = updates.map((update) => update.callCount());
    for (const update of updates) update.resetCalls();
    return counts;
  }

  await figures[4].ask("remember", { parts: { strokes: 1 }, offer: { model: { id: "reader" } } });
  add({ show: "race" }).session.leave();
  assert.deepEqual(updated(), [0, 0, 0, 0, 0]);
  for (const steps of [1, 2, 3]) await source.ask("remember", { parts: { steps }, jobs: ["j"], offer: { job: "j" } });
  assert.deepEqual(updated(), [0, 1, 0, 0, 0]);
  source.ask("train", { job: "j" });
  calls[0].emit("snapshot", { id: "s" });
  assert.deepEqual(updated(), [0, 1, 0, 0, 0]);

  source.session.configure({ ...source.session.attributes, name: "other" });
  assert.deepEqual(updated(), [1, 1, 1, 1, 0]);
  assert.deepEqual([figures[2].specs.at(-1).nameTaken, figures[3].specs.at(-1).link.show], [true, "train"]);
});
