// The way to the hub from any page. A page may start workers only from its own
// origin, so on another the hub runs in a hidden frame on Inkling's.

import { connectFrame, fail } from "./channel.js";
import { fetchBlob, fileName } from "./files.js";
import { hub as localHub, largestModel, shipped } from "./hub.js";

/** @import { Service } from "./channel.js" */

const hubPage = new URL("hub.html", import.meta.url);

/** @type {{holder: HTMLElement, channel: Promise<ReturnType<typeof connectFrame>>} | undefined} */
let framed;

/** Fires "reset" when the page has thrown the hub's frame away, and its models with it. */
export const hubEvents = new EventTarget();

function startFrame() {
  // Outside <body>, which single-page sites replace, and out of reach of their styles.
  const holder = document.createElement("inkling-hub"), frame = document.createElement("iframe");
  holder.style.setProperty("display", "none", "important");
  holder.attachShadow({ mode: "open" }).append(Object.assign(frame, { src: hubPage, title: "Inkling" }));
  document.documentElement.append(holder);

  const channel = new Promise((loaded) => (frame.onload = loaded)).then(() => {
    const channel = connectFrame(frame, async () => ({}));
    channel.greeted.catch(() => holder.remove());
    frame.onload = () => holder.remove(); // it has been moved, and has lost everything
    return channel;
  });
  return { holder, channel };
}

/** @type {Service} */
async function framedHub(request, emit) {
  if (framed && !framed.holder.isConnected) {
    framed.channel.then(({ close }) => close(fail({ message: "the page removed Inkling's hidden frame", retry: true })));
    framed = undefined;
    hubEvents.dispatchEvent(new Event("reset"));
  }
  framed ??= startFrame();
  return (await framed.channel).call(request, emit);
}

/** @type {Service} */
const anyHub = (request, emit) => (hubPage.origin === location.origin || hubPage.protocol === "file:" ? localHub : framedHub)(request, emit);

/** In megabytes. */
const largestDataFile = 1024;

/**
 * The hub. A user's URL is fetched here, so that it means what it would to the page.
 * @type {Service}
 */
export async function hub(request, emit) {
  let source = request.value?.source;
  if (typeof source === "string" && request.op === "load" && !shipped.includes(source)) {
    source = await fetchBlob(source, { megabytes: largestModel });
  } else if (typeof source === "string" && request.op === "loadData") {
    const { value: urls } = await anyHub({ op: "expand", value: { urls: source.trim().split(/\s+/) } });
    source = await Promise.all(urls.map(async (/** @type {string} */ url) => new File([await fetchBlob(url, { megabytes: largestDataFile })], fileName(url))));
  }
  return anyHub(source ? { ...request, value: { ...request.value, source } } : request, emit);
}
