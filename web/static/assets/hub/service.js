// Every part of Inkling talks to the others in one way: it sends a request, may get
// events, and then gets a reply. Package web/protocol says which there are.

/** @import { Events, Operations } from "../protocol.js" */

/**
 * @typedef {keyof Operations} Op
 * @typedef {Uint8Array<ArrayBuffer>} Bytes Whoever receives them owns them.
 */

/**
 * A value may be left out where the protocol has none.
 * @template T
 * @typedef {[T] extends [null] ? {value?: null} : {value: T}} Valued
 */

/**
 * With `lend`, the bytes come back as the reply's `lent`. A `port` goes to whoever answers.
 * @template {Op} O
 * @typedef {{op: O, bytes?: Bytes, lend?: boolean, port?: MessagePort} & Valued<Operations[O]["args"]>} Request
 */

/** @typedef {{op: any, value?: any, bytes?: Bytes}} AnyRequest one that is only held and passed on */

/**
 * @template {Op} O
 * @typedef {{bytes?: Bytes, lent?: Bytes} & Valued<Operations[O]["value"]>} Reply
 */

/**
 * @typedef {{[N in keyof Events]: [name: N, event: Valued<Events[N]>]}[keyof Events]} Emitted
 * @typedef {(...emitted: Emitted) => void} Emit
 * @typedef {<O extends Op>(request: Request<O>, emit?: Emit) => Promise<Reply<O>>} Service
 * @typedef {{[O in Op]?: (request: Request<O>, emit?: Emit) => Promise<Reply<O>>}} Handlers
 */

/**
 * Returns a service that answers some requests itself, and passes on the others.
 * @param {Handlers} handlers
 * @param {Service} others
 * @returns {Service}
 */
export function route(handlers, others) {
  return (request, emit) => {
    const handler = Object.hasOwn(handlers, request.op) && handlers[request.op];
    return (/** @type {Service | false} */ (handler) || others)(request, emit);
  };
}

/**
 * The service of a part that only asks. It answers a greeting, to show that it is there.
 * @type {Service}
 */
export const greeter = route({ greet: async () => ({}) }, async ({ op }) => {
  throw new TypeError(`there is no operation ${op}`);
});
