// The way to the hub from any page. A page may start workers only from its own
// origin, so on another the hub runs in a hidden frame on Inkling's.

import { fail } from "./failure.js";
import { connectFrame } from "./frames.js";
import { createHub } from "./hub.js";
import { folder } from "./release.js";
import { greeter } from "./service.js";
import { withURLs } from "./sources.js";

/** @type {{holder: HTMLElement, channel: Promise<import("./channel.js").Channel>} | undefined} */
let framed;

/** Fires "reset" when the page has thrown the hub's frame away, and its models with it. */
export const hubEvents = new EventTarget();

function startFrame() {
  // Outside <body>, which single-page sites replace, and out of reach of their styles.
  const holder = document.createElement("inkling-hub");
  const frame = Object.assign(document.createElement("iframe"), { src: new URL("hub.html", folder), title: "Inkling" });
  holder.style.setProperty("display", "none", "important");
  holder.attachShadow({ mode: "open" }).append(frame);
  document.documentElement.append(holder);

  const channel = new Promise((loaded) => (frame.onload = loaded)).then(() => {
    const channel = connectFrame(frame, greeter);
    channel.greeted.catch(() => holder.remove());
    frame.onload = () => holder.remove(); // it has been moved, and has lost everything
    return channel;
  });
  return { holder, channel };
}

/** @type {import("./service.js").Service} */
async function framedHub(request, emit) {
  if (framed && !framed.holder.isConnected) {
    const removed = fail({ code: "frame-removed", message: "the page removed Inkling's hidden frame", retry: true });
    framed.channel.then(({ close }) => close(removed));
    framed = undefined;
    hubEvents.dispatchEvent(new Event("reset"));
  }
  framed ??= startFrame();
  return (await framed.channel).call(request, emit);
}

const isLocal = folder.origin === globalThis.location?.origin || folder.protocol === "file:";

export const hub = withURLs(isLocal ? createHub() : framedHub);
