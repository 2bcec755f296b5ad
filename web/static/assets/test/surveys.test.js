import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeEngines, settle } from "./fakes.js";

import { forWorker } from "../hub/choice.js";
import { createHub } from "../hub/hub.js";

function setUp(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { start, engines } = fakeEngines();
  const hub = createHub(start, 2);
  return {
    hub,
    engines,
    survey: (job, layer) => hub({ op: "survey", value: { job, layer } }),
    given: () => engines.filter(({ role }) => role === "survey").map(({ calls }) => calls.map(({ value }) => value.layer)),
  };
}

test("a survey's tasks are shared among the cores, and those that wait can be dropped", async (t) => {
  const { hub, engines, survey, given } = setUp(t);
  const tasks = [survey("a", 0), survey("a", 1), survey("a", 2), survey("b", 3)];
  assert.deepEqual(given(), [[0], [1]]);
  hub({ op: "dropSurvey", value: "a" });
  await assert.rejects(tasks[2], { code: "stopped" });
  engines[1].calls[0].reply("done");
  assert.equal((await tasks[1]).value, "done");
  await settle();
  assert.deepEqual(given(), [[0], [1, 3]]);
});

test("a survey goes on, a task at a time, while runs have every core", async (t) => {
  const { hub, engines, survey, given } = setUp(t);
  for (const job of ["first", "second"]) hub({ op: "train", value: { job, options: {} } });
  const [failed] = [survey("a", 0), survey("a", 1)];
  assert.deepEqual(given(), [[0]]);
  engines[2].end();
  engines[2].calls[0].reject(new Error("died"));
  await assert.rejects(failed, /died/);
  await settle();
  assert.deepEqual(given(), [[0], [1]]);
});

test("a survey's workers run the engine, whichever program the page has", () => {
  const programFor = (...inUse) => forWorker("survey", new Set(inUse));
  assert.deepEqual([programFor("app", "lab"), programFor("app", "figures")], ["engine", "engine"]);
});
