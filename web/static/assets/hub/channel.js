// Carries requests, events and replies over a MessagePort.

import { describe, fail } from "./failure.js";

/**
 * @import { Bytes, Emit, Service } from "./service.js"
 * @typedef {{call: Service, close: (reason: Error) => void}} Channel Closing rejects every call, waiting or later.
 * @typedef {{resolve: (reply: any) => void, reject: (error: Error) => void, emit?: Emit}} Call
 */

/**
 * Offers a service on a port, and returns the one offered at the other end.
 * @param {MessagePort} port
 * @param {Service} service
 * @returns {Channel}
 */
export function connect(port, service) {
  /** @type {Map<number, Call>} */
  const waiting = new Map();
  let calls = 0;
  /** @type {Error | undefined} */
  let closed;

  /** @type {(envelope: object, message?: {value?: unknown, bytes?: Bytes, lent?: Bytes, port?: MessagePort}) => void} */
  function post(envelope, message) {
    const buffers = [message?.bytes, message?.lent].flatMap((bytes) => bytes?.buffer ?? []);
    port.postMessage({ ...envelope, message }, message?.port ? [...buffers, message.port] : buffers);
  }

  /** @type {(id: number, request: Parameters<Service>[0]) => Promise<void>} */
  async function answer(id, request) {
    try {
      const reply = await service(request, (name, event) => post({ id, kind: "event", name }, event));
      post({ id, kind: "reply" }, { ...reply, lent: reply.lent ?? (request.lend ? request.bytes : undefined) });
    } catch (error) {
      post({ id, kind: "reply", failure: describe(error) });
    }
  }

  port.onmessage = ({ data: { id, kind, name, message, failure } }) => {
    if (kind === "request") return answer(id, message);
    const call = waiting.get(id);
    if (kind === "event") return call?.emit?.(name, message);
    waiting.delete(id);
    if (failure) call?.reject(fail(failure));
    else call?.resolve(message);
  };

  return {
    call: (request, emit) =>
      new Promise((resolve, reject) => {
        if (closed) throw closed;
        post({ id: ++calls, kind: "request" }, request);
        waiting.set(calls, { resolve, reject, emit });
      }),
    close(reason) {
      closed ??= reason;
      port.close();
      for (const call of waiting.values()) call.reject(closed);
      waiting.clear();
    },
  };
}
