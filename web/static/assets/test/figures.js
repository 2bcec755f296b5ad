// Stands in for a page of figures, in tests that Node runs.

import { fakeService } from "./fakes.js";

import { completeAttributes } from "../embed/attributes.js";
import { Group } from "../embed/group.js";
import { Session } from "../embed/session.js";

/** Returns the files that a fake hub has released, its other calls, and a way to add a figure at some place in the page. */
export function fakePage() {
  const { call, calls } = fakeService();
  const released = [];
  const group = new Group(async (request, emit) => {
    return request.op === "release" ? released.push(request.value.model) : call(request, emit);
  });
  function add(attributes, place = group.sessions.size) {
    const element = { place, isConnected: true, compareDocumentPosition: (other) => (other.place > place ? 4 : 2) };
    const fired = [];
    const specs = [];
    const session = new Session(group, element, (name, detail) => fired.push([name, detail]));
    session.configure(completeAttributes(Object.entries(attributes), "en"));
    session.serve({ op: "watch" }, (_, { value }) => specs.push(JSON.parse(JSON.stringify(value))));
    const ask = (op, value, emit) => session.serve({ op, value }, emit);
    const release = (...ids) => Promise.all(ids.map((model) => ask("release", { model })));
    return { session, element, fired, specs, ask, release, names: () => fired.map(([name]) => name) };
  }
  return { add, calls, released };
}
