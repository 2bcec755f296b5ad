// Every part of Inkling talks to the others in one way: it sends a request, may
// get events, and then gets a reply. This file carries that over a MessagePort.

/**
 * @typedef {{value?: any, bytes?: Uint8Array<ArrayBuffer>, lent?: Uint8Array<ArrayBuffer>}} Message The receiver owns the bytes.
 * @typedef {Message & {op: string, lend?: boolean}} Request Lent bytes come back as the reply's `lent`.
 * @typedef {(name: string, event: Message) => void} Emit
 * @typedef {(request: Request, emit?: Emit) => Promise<Message>} Service
 * @typedef {{message: string, option?: string, retry?: boolean}} Failure
 */

/**
 * Returns an Error that carries a failure's details.
 * @param {Failure} failure
 */
export function fail({ message, option, retry }) {
  return Object.assign(new Error(message), option && { option }, retry && { retry });
}

/**
 * Offers a service on a port, and returns the one offered at the other end.
 * Closing it rejects every call, waiting or later.
 * @param {MessagePort} port
 * @param {Service} service
 * @returns {{call: Service, close: (reason: Error) => void}}
 */
export function connect(port, service) {
  /** @type {Map<number, {resolve: (reply: Message) => void, reject: (error: Error) => void, emit?: Emit}>} */
  const waiting = new Map();
  let calls = 0;
  /** @type {Error | undefined} */
  let closed;

  /** @type {(envelope: object, message?: Message) => void} */
  const post = (envelope, message) => port.postMessage({ ...envelope, message }, [message?.bytes, message?.lent].flatMap((b) => b?.buffer ?? []));

  port.onmessage = async ({ data: { id, kind, name, message, failure } }) => {
    if (kind === "request") {
      try {
        const reply = await service(message, (name, event) => post({ id, kind: "event", name }, event));
        post({ id, kind: "reply" }, { ...reply, lent: reply.lent ?? (message.lend ? message.bytes : undefined) });
      } catch (error) {
        const { message, option, retry } = /** @type {Failure} */ (error);
        post({ id, kind: "reply", failure: { message, option, retry } });
      }
      return;
    }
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

/**
 * Sends a new port to a frame that has just loaded one of Inkling's pages.
 * @param {HTMLIFrameElement} frame
 * @returns {MessagePort} the other end
 */
export function portTo(frame) {
  const { port1, port2 } = new MessageChannel();
  // The frames in a sandboxed page have no origin that could be named.
  frame.contentWindow?.postMessage("inkling", origin === "null" ? "*" : new URL(frame.src).origin, [port2]);
  return port1;
}

/**
 * In a frame, waits for that port. Only the page around the frame can send it.
 * @returns {Promise<MessagePort>}
 */
export function portFromParent() {
  return new Promise((resolve) => addEventListener("message", ({ source, ports: [port] }) => source === parent && port && resolve(port)));
}

/** How long a loaded frame may stay silent, in milliseconds. */
const framePatience = 15_000;

/**
 * Connects to a frame that has just loaded. A browser also reports "load" for an
 * error page, so `greeted` rejects, and the channel closes, if nothing answers.
 * @param {HTMLIFrameElement} frame
 * @param {Service} service
 */
export function connectFrame(frame, service) {
  const channel = connect(portTo(frame), service);
  const silent = fail({ message: "its frame did not start: check that the whole folder was copied, and that this page's policy allows frames from it", retry: true });
  const timer = setTimeout(channel.close, framePatience, silent);
  return { ...channel, greeted: channel.call({ op: "greet" }).finally(() => clearTimeout(timer)) };
}
