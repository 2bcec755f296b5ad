import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeService, settle } from "./fakes.js";

import { completeAttributes } from "../embed/attributes.js";
import { Group } from "../embed/group.js";
import { Session } from "../embed/session.js";
import { fail } from "../hub/failure.js";

/** Returns a fake hub's calls, and a way to add a figure at some place in the page. */
function setUp() {
  const { call, calls } = fakeService();
  const group = new Group(call);
  function add(attributes, place = group.sessions.size) {
    const element = { place, isConnected: true, compareDocumentPosition: (other) => (other.place > place ? 4 : 2) };
    const fired = [];
    const specs = [];
    const session = new Session(group, element, (name, detail) => fired.push([name, detail]));
    session.configure(completeAttributes(Object.entries(attributes), "en"));
    session.serve({ op: "watch" }, (_, { value }) => specs.push(JSON.parse(JSON.stringify(value))));
    const ask = (op, value, emit) => session.serve({ op, value }, emit);
    return { session, element, fired, specs, ask, names: () => fired.map(([name]) => name) };
  }
  return { add, calls };
}

test("show and lang are filled in", () => {
  assert.deepEqual(completeAttributes([], "zh-CN"), { show: "draw", lang: "zh" });
  assert.deepEqual(completeAttributes([["show", " Train "], ["lang", "fr"]], "zh"), { show: "train", lang: "fr" });
});

test("a new view starts from what the last one left, in the program for the whole page", async () => {
  const { add } = setUp();
  const { ask } = add({});
  const first = (await ask("begin")).value;
  assert.deepEqual([first.program, first.start.state], ["app", undefined]);
  await ask("remember", { state: { strokes: 3 }, offer: {} });
  add({ show: "race" });
  const second = (await ask("begin")).value;
  assert.deepEqual([second.program, second.start.state], ["lab", { strokes: 3 }]);
});

test("a link has its source's kind, and a model only once there is one", async () => {
  const { add } = setUp();
  const pad = add({ model: "#mine" });
  const source = add({ show: "train", name: "mine" });
  await source.ask("remember", { offer: { show: "" } });
  await source.ask("remember", { offer: { show: "", model: { id: "m" } } });
  source.session.leave();
  assert.deepEqual(pad.specs.map(({ link }) => link), [undefined, { show: "train" }, { show: "train", model: { id: "m" } }]);
});

test("a repeated name belongs to the first figure in the page, until that leaves", () => {
  const { add } = setUp();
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
  const { add } = setUp();
  add({ name: "mine" }).element.isConnected = false;
  assert.equal(add({ name: "mine" }).specs[0].nameTaken, false);
});

test("linked figures follow a run, whatever a late view says of it", async () => {
  const { add, calls } = setUp();
  const source = add({ show: "train", name: "mine" });
  const pad = add({ model: "#mine" });
  const remember = () => source.ask("remember", { offer: { job: "j" } });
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
    const { add, calls } = setUp();
    const figure = add({ show: "train" });
    figure.ask("train", { job: "j", more });
    calls[0].reply({ model: { id: "m" }, stopped });
    await settle();
    assert.deepEqual(figure.names(), want);
  }
});

test("each view hears a leg's events once, and so does the page", async () => {
  const { add, calls } = setUp();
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
  const { add, calls } = setUp();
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
  const figure = setUp().add({});
  await figure.ask("announce", { name: "read", detail: { text: "", digits: [], signs: [], unread: [], sure: true } });
  for (const detail of ["a", "a", null, "a", "b"]) await figure.ask("announce", { name: "error", detail });
  assert.deepEqual(figure.fired, [["error", "a"], ["error", "a"], ["error", "b"]]);
});

test("figures share a load, unless it failed or its hints differ", async () => {
  const { add, calls } = setUp();
  const load = (value) => add({}).ask("load", { source: "m.onnx", ...value });
  const replies = [load(), load()];
  assert.equal(calls.length, 1);
  calls[0].reject(new Error());
  await Promise.allSettled(replies);
  load();
  load({ hints: { invert: "true" } });
  assert.equal(calls.length, 3);
});
