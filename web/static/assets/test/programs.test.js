import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fakeServer } from "./fakes.js";

import { observer } from "../hub/assets.js";
import { connect } from "../hub/channel.js";
import { programFrom, serveProgram } from "../hub/programs.js";
import { greeter } from "../hub/service.js";

const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** Has five frames get a program, one after another, and counts the work. */
async function startFigures(t, name, hub) {
  fakeServer(t, { [`${name}.wasm.bin`]: () => new Response(gzipSync(emptyModule)) });
  const compile = t.mock.method(WebAssembly, "compile");
  let unpacked = 0;
  observer.sound = () => unpacked++;
  for (let figure = 0; figure < 5; figure++) {
    const { port1, port2 } = new MessageChannel();
    connect(port1, hub);
    const { call, close } = connect(port2, greeter);
    assert.ok((await programFrom(call, name).finally(close)) instanceof WebAssembly.Module);
  }
  const ours = compile.mock.calls.filter((call) => call.arguments[0].length === emptyModule.length); // Node compiles one too
  return { unpacked, compiled: ours.length };
}

test("all the figures of a page share one compiled program", async (t) => {
  assert.deepEqual(await startFigures(t, "app", serveProgram), { unpacked: 1, compiled: 1 });
});

test("frames that no module can reach share its bytes", async (t) => {
  const losingModules = (port) => ({ postMessage: (data) => data instanceof WebAssembly.Module || port.postMessage(data) });
  const hub = (request, emit) => serveProgram({ ...request, port: request.port && losingModules(request.port) }, emit);
  assert.deepEqual(await startFigures(t, "lab", hub), { unpacked: 2, compiled: 1 + 5 });
});
