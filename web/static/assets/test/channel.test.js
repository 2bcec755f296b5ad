import assert from "node:assert/strict";
import { test } from "node:test";
import "./fakes.js";

import { connect } from "../hub/channel.js";
import { describe, fail } from "../hub/failure.js";
import { greeter } from "../hub/service.js";
import { languageOf, translateError } from "../page/language.js";

/** Returns the near end of a channel to a service. */
function reach(t, service) {
  const { port1, port2 } = new MessageChannel();
  t.after(() => port1.close());
  connect(port2, service);
  return connect(port1, greeter);
}

const status = fail({ code: "status", message: "status 503", args: [503] });
const failure = fail({ code: "lost", message: "lost a.bin (status 503)", args: ["a.bin", status], option: "data", retry: true });

test("a failure keeps all of itself across two channels", async (t) => {
  const { call } = reach(t, reach(t, () => Promise.reject(failure)).call);
  const error = await call({ op: "greet" }).catch((error) => error);
  assert.ok(error instanceof Error);
  assert.deepEqual(describe(error), {
    code: "lost",
    message: "lost a.bin (status 503)",
    args: [{ message: "a.bin" }, { code: "status", message: "status 503", args: [{ message: "503" }] }],
    option: "data",
    retry: true,
  });
});

test("the browser's own errors have no code", () => {
  assert.deepEqual(describe(new DOMException("aborted", "AbortError")), { message: "aborted" });
});

test("a failure is translated by its code, and its arguments stay text", () => {
  assert.equal(translateError(failure, { lost: "%[2]s：%[1]s", status: "状态 %s" }), "状态 503：a.bin");
  assert.equal(translateError(failure, { lost: "%s（%s）" }), "a.bin（status 503）");
  assert.equal(translateError(failure, {}), failure.message);
  assert.equal(translateError({ code: "lost", args: [{ message: "$& %s" }] }, { lost: "%s!" }), "$& %s!");
  assert.deepEqual(["zh", "ZH-tw", "en-GB", "fr", ""].map(languageOf), ["zh", "zh", "en", "en", "en"]);
});

test("events come before the reply, and lent bytes come back", async (t) => {
  const { call } = reach(t, async (_, emit) => {
    emit("download", { value: 1 });
    return { value: 2 };
  });
  const events = [];
  const reply = await call({ op: "predict", bytes: Uint8Array.of(7), lend: true }, (_, { value }) => events.push(value));
  assert.deepEqual([...events, reply.value, ...reply.lent], [1, 2, 7]);
});

test("closing rejects the calls that wait, and later ones", async (t) => {
  const { call, close } = reach(t, () => new Promise(() => {}));
  const waiting = call({ op: "greet" });
  close(failure);
  await assert.rejects(waiting, failure);
  await assert.rejects(call({ op: "greet" }), failure);
});
