// Runs the lab beside the app, only to draw the diagram on Draw. To hand the page over for it
// would interrupt whatever the user is doing.

import { everyView } from "../hub/choice.js";
import { fail } from "../hub/failure.js";
import { pageGrowth, runGo } from "../hub/go.js";
import { program } from "../hub/programs.js";
import { loadStyles } from "./styles.js";

/** @import { Service } from "../hub/service.js" */

/** @type {Service | undefined} */
let running;

/**
 * @param {Service} hub
 * @returns {Service} whose requests fail if the program cannot be had, or ends
 */
function start(hub) {
  /** @type {PromiseWithResolvers<Service>} */
  const server = Promise.withResolvers();
  const ended = Promise.all([program(everyView), loadStyles("lab.css")])
    .then(([module]) => runGo(module, { hub, role: "diagram", serve: server.resolve }, pageGrowth))
    .then(() => Promise.reject(fail({ code: "program-ended", message: "the program has ended", retry: true })))
    .finally(() => (running = undefined));
  return (request) => Promise.race([ended, server.promise.then((serve) => serve(request, () => {}) ?? ended)]);
}

/**
 * Returns what answers showDiagram. After a failure, another call starts it again.
 * @param {Service} hub
 */
export const diagram = (hub) => (running ??= start(hub));
