// A web worker that runs the Go program as an engine.

import { connect } from "./channel.js";
import { runGo } from "./go.js";

/** @import { Service } from "./service.js" */

/** @type {PromiseWithResolvers<Service>} */
const engine = Promise.withResolvers();
const hub = new MessageChannel();
const { call } = connect(hub.port1, async (request, emit) => (await engine.promise)(request, emit));

// A message to oneself goes to the back of the queue, and is never throttled as a timer is.
const echo = new MessageChannel();
/** Each task that is waiting for its message, oldest first. A worker may have several. @type {((_: null) => void)[]} */
const yielding = [];
echo.port1.onmessage = () => yielding.shift()?.(null);
const letMessagesIn = () =>
  new Promise((resolve) => {
    yielding.push(resolve);
    echo.port2.postMessage(null);
  });

onmessage = ({ data: { program, heapGrowth } }) =>
  runGo(program, { hub: call, yield: letMessagesIn, serve: engine.resolve }, heapGrowth).finally(() => postMessage("ended"));

// The hub waits for this lock, which the browser releases however the worker ends.
const name = `inkling-worker-${Math.random()}`;
new Promise((resolve, reject) => navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject))
  .catch(() => false)
  .then((lock) => postMessage({ lock }, { transfer: [hub.port2] }));
