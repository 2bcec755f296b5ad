// The frame in which Ebiten runs. Ebiten expects to own a whole page and to draw
// without pause, so this file adjusts the page before it starts.

import { connect } from "../hub/channel.js";
import { portFromParent } from "../hub/frames.js";
import { runGo } from "../hub/go.js";
import { programFrom } from "../hub/programs.js";
import { greeter } from "../hub/service.js";
import { droppedFiles } from "../page/dropped.js";
import { isUndo } from "./undo-key.js";

// Ebiten would swallow these. Stopped early, they still scroll the page and move the focus.
for (const type of ["wheel", "keydown", "keyup", "mousedown", "mousemove", "mouseup", "touchmove"]) {
  addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
}

// It polls for gamepads, which throws where the host page forbids them.
navigator.getGamepads = () => [];

// It takes WebGL's defaults of four samples for each pixel and a transparent canvas, which
// are slow without a GPU. The brush smooths its own edges, and the paper is opaque.
const { getContext } = HTMLCanvasElement.prototype;
Object.assign(HTMLCanvasElement.prototype, {
  /** @type {(this: HTMLCanvasElement, kind: string, options?: object) => RenderingContext | null} */
  getContext(kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false, alpha: false, depth: false, stencil: false });
  },
});

// While nothing changes, hold back the animation frame that it asks for.
const requestFrame = requestAnimationFrame.bind(window);
let awake = true;
/** @type {FrameRequestCallback | undefined} */
let held;
window.requestAnimationFrame = (callback) => (awake ? requestFrame(callback) : ((held = callback), 0));

/** @param {boolean} value */
function setAwake(value) {
  awake = value;
  if (awake && held) {
    requestFrame(held);
    held = undefined;
  }
}

/** Returns this frame's place in the page. A sandbox hides that, so there it never moves. */
const place = () => window.frameElement?.getBoundingClientRect() ?? new DOMRect();

portFromParent().then(async (port) => {
  const { ports } = await new Promise((resolve) => (port.onmessage = resolve));
  const hub = connect(ports[0], greeter);
  const program = await programFrom(hub.call, "pad").catch(() => {});
  hub.close(new Error("the pad has its program"));
  if (!program) return port.postMessage({ kind: "missing" });

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const passOn = (event, data) => {
    event.preventDefault();
    event.stopPropagation();
    if (data?.files.length) droppedFiles(data).then((files) => port.postMessage({ files }));
  };
  addEventListener("drop", (event) => passOn(event, event.dataTransfer), { capture: true });
  addEventListener("paste", (event) => passOn(event, event.clipboardData));
  /** @param {KeyboardEvent} event */
  const passOnUndo = (event) => {
    if (!isUndo(event)) return;
    event.preventDefault();
    port.postMessage({ kind: "undo" });
  };
  addEventListener("keydown", passOnUndo, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && port.postMessage({ kind: "escape" }), { capture: true });

  const gone = () => port.postMessage({ kind: "gone" });
  addEventListener("webglcontextlost", gone, { capture: true });
  await runGo(program, { port, setAwake, place }).finally(gone);
});
