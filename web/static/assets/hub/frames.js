// Connects a page to a frame that has one of Inkling's pages in it.

import { connect } from "./channel.js";
import { fail } from "./failure.js";

/** How long a loaded frame may stay silent, in milliseconds. */
const patience = 15_000;

/**
 * Sends a new port to a frame that has just loaded.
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
  return new Promise((resolve) => {
    addEventListener("message", ({ source, ports: [port] }) => source === parent && port && resolve(port));
  });
}

/**
 * Connects to a frame that has just loaded. A browser also reports "load" for an
 * error page, so `greeted` rejects, and the channel closes, if nothing answers.
 * @param {HTMLIFrameElement} frame
 * @param {import("./service.js").Service} service
 */
export function connectFrame(frame, service) {
  const channel = connect(portTo(frame), service);
  const silent = fail({
    code: "frame-silent",
    message: "its frame did not start: check that the whole folder was copied, and that this page's policy allows frames from it",
    retry: true,
  });
  const timer = setTimeout(channel.close, patience, silent);
  return { ...channel, greeted: channel.call({ op: "greet" }).finally(() => clearTimeout(timer)) };
}
