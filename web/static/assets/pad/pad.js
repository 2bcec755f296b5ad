// <inkling-pad> keeps the strokes, and fires "ink" whenever they change. It takes
// them on a plain canvas from the moment that it appears. Once the Ebiten pad has
// loaded in its frame, that takes over between two strokes. Files that are dropped
// or pasted in the frame come out as a "files" event, and Ctrl+Z as an "undo" event.
//
// The attributes data-width, data-height, data-brush and data-finest-brush give its measurements
// in the units of its strokes (web/pad/size). data-covered says that a picture lies over it. A
// press on that fires "press", and only a pointer that moves draws in its place.

import { connect } from "../hub/channel.js";
import { portTo } from "../hub/frames.js";
import { brushFor } from "./brush.js";
import { isUndo } from "./undo-key.js";

/**
 * Phones allow few WebGL contexts, so Ebiten runs only while its pad is in view. It
 * starts and ends after these many milliseconds, so that scrolling past does neither.
 */
const ebitenDelay = { start: 200, end: 10_000 };

/** How far a pointer may slip during a press, in the units of the strokes. */
const slip = 4;

/** @typedef {{kind: "down" | "move" | "up", points: number[][]}} PenEvent */

/** @param {string} colour a computed CSS colour */
const rgb = (colour) => colour.match(/[\d.]+/g)?.map(Number);

/**
 * Keeps a hundredth of a unit. All the strokes go to the reader as text at each move of the pen, and this halves it.
 * @param {number[]} point
 */
const rounded = (point) => point.map((value) => Math.round(100 * value) / 100);

export class Pad extends HTMLElement {
  /** Where the frame gets the Ebiten program. @type {import("../hub/service.js").Service} */
  static hub;

  static observedAttributes = ["data-covered"];

  /** @type {number[][][]} */
  #strokes = [];
  #penIsDown = false;
  /** @type {number | undefined} */
  #brush;
  #canvas = document.createElement("canvas");

  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** The way to Ebiten, once it is running. @type {MessagePort | undefined} */
  #ebiten;
  /** @type {IntersectionObserver | undefined} */
  #visibility;

  /** Where the latest "press" was. */
  pressed = [0, 0];

  get strokes() {
    return this.#strokes;
  }

  set strokes(strokes) {
    this.#strokes = strokes;
    this.#penIsDown = false;
    this.#fitBrush();
    this.#show();
    this.dispatchEvent(new Event("ink"));
  }

  /** The width of all the strokes. It changes only between two of them. */
  get brush() {
    return this.#brush ?? Number(this.dataset.brush);
  }

  /** Reports whether the brush has changed. */
  #fitBrush() {
    const before = this.brush;
    this.#brush = brushFor(this.#strokes, Number(this.dataset.finestBrush), Number(this.dataset.brush));
    return this.#brush !== before;
  }

  /** Which pad is taking the ink. */
  get engine() {
    return this.#canvas.hidden ? "ebiten" : "plain";
  }

  get #size() {
    return { width: Number(this.dataset.width), height: Number(this.dataset.height) };
  }

  /** Over a picture a finger scrolls the page. Ebiten would not let it, so the plain canvas takes the input. */
  get #covered() {
    return this.hasAttribute("data-covered");
  }

  attributeChangedCallback() {
    if (this.#covered) this.#canvas.hidden = false;
    this.#show();
  }

  connectedCallback() {
    if (this.#canvas.isConnected) return;
    this.append(this.#canvas);
    this.#listen();
    new ResizeObserver(() => this.#paint()).observe(this);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#show());
    addEventListener("theme", () => this.#show());
    addEventListener("keydown", (event) => {
      if (!isUndo(event) || this.clientWidth === 0) return;
      event.preventDefault();
      this.dispatchEvent(new Event("undo"));
    });
  }

  /** Lets Ebiten load. If it cannot run here, the plain canvas stays. */
  upgrade() {
    if (this.#visibility) return;
    let timer = 0;
    this.#visibility = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(() => this.#startEbiten(), ebitenDelay.start);
      else timer = setTimeout(() => this.#endEbiten(), ebitenDelay.end);
    });
    this.#visibility.observe(this);
  }

  async #startEbiten() {
    if (this.#frame) return;
    const probe = document.createElement("canvas").getContext("webgl2");
    if (!probe) return;
    probe.getExtension("WEBGL_lose_context")?.loseContext();

    const frame = (this.#frame = document.createElement("iframe"));
    frame.src = new URL("pad.html", import.meta.url).href;
    frame.title = "Inkling";
    frame.tabIndex = -1;
    frame.setAttribute("aria-hidden", "true");
    // Ebiten reloads its frame if it loses its WebGL context, so this can run again.
    frame.onload = () => {
      this.#fallBack();
      const port = portTo(frame);
      port.onmessage = ({ data }) => frame === this.#frame && this.#hear(data, port);
      const { port1, port2 } = new MessageChannel();
      connect(port1, Pad.hub);
      port.postMessage(null, [port2]);
    };
    this.prepend(frame);
  }

  #endEbiten() {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#fallBack();
  }

  /**
   * @param {PenEvent | {kind: "ready" | "shown" | "gone" | "missing" | "undo" | "escape"} | {files: File[]}} message
   * @param {MessagePort} port
   */
  #hear(message, port) {
    if ("points" in message) return this.#take(message);
    if ("files" in message) return this.dispatchEvent(new CustomEvent("files", { detail: message.files, bubbles: true }));
    if (message.kind === "gone") return this.#fallBack();
    if (message.kind === "missing") return this.#endEbiten();
    if (message.kind === "undo") return this.dispatchEvent(new Event("undo"));
    if (message.kind === "escape") return dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    if (message.kind === "ready") {
      this.#ebiten = port;
      this.#show();
    } else if (!this.#penIsDown && !this.#covered) {
      this.#canvas.hidden = true;
    }
  }

  #fallBack() {
    if (this.#canvas.hidden) this.#penIsDown = false;
    this.#ebiten = undefined;
    this.#canvas.hidden = false;
    this.#paint();
  }

  /** @param {PenEvent} event */
  #take({ kind, points }) {
    if (kind === "down") this.#strokes.push([]);
    else if (!this.#penIsDown) return;
    this.#strokes.at(-1)?.push(...points.map(rounded));
    this.#penIsDown = kind !== "up";
    const refitted = kind === "up" && this.#fitBrush();
    if (refitted) this.#ebiten?.postMessage({ brush: this.brush }); // without the strokes, as it may have begun another
    if (kind === "up" && !this.#canvas.hidden) this.#show();
    else this.#paint();
    if (points.length || refitted) this.dispatchEvent(new Event("ink"));
  }

  #listen() {
    const canvas = this.#canvas;
    let pointer = -1;
    /** The pointer is down, and is no finger on a picture. */
    let drawing = false;
    /** Where a pointer has gone down on a picture, until it moves. @type {number[] | undefined} */
    let resting;
    /** Where the canvas was as the stroke began. A notice that then moves the pad must not bend the stroke. */
    let box = new DOMRect();
    /** @param {PointerEvent[]} events */
    const pointsOf = (events) => {
      const { width, height } = this.#size;
      return events.map(({ clientX, clientY }) => [
        ((clientX - box.x) / box.width) * width,
        ((clientY - box.y) / box.height) * height,
      ]);
    };
    canvas.onpointerdown = (event) => {
      if (this.#penIsDown || event.button !== 0) return;
      canvas.setPointerCapture((pointer = event.pointerId));
      box = canvas.getBoundingClientRect();
      const points = pointsOf([event]);
      resting = this.#covered ? points[0] : undefined;
      drawing = !resting || event.pointerType !== "touch";
      if (!resting) this.#take({ kind: "down", points });
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId !== pointer) return;
      const events = event.getCoalescedEvents?.();
      const points = pointsOf(events?.length ? events : [event]);
      if (resting) {
        const [x, y] = points[points.length - 1];
        if (!drawing || Math.hypot(x - resting[0], y - resting[1]) < slip) return;
        this.#take({ kind: "down", points: [resting] });
        resting = undefined;
      }
      this.#take({ kind: "move", points });
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (event.pointerId !== pointer) return;
      pointer = -1;
      drawing = false;
      if (!resting) return this.#take({ kind: "up", points: [] });
      this.pressed = resting;
      if (event.type === "pointerup") this.dispatchEvent(new Event("press")); // scrolling cancels a finger
    };
    // A stylus that draws over a picture must not scroll as well.
    canvas.addEventListener("touchmove", (event) => drawing && event.preventDefault(), { passive: false });
  }

  /** Shows all the strokes afresh. Ebiten answers "shown" when it has. */
  #show() {
    const { color, backgroundColor } = getComputedStyle(this);
    this.#ebiten?.postMessage({ strokes: this.#strokes, brush: this.brush, ink: rgb(color), paper: rgb(backgroundColor) });
    this.#paint();
  }

  #paint() {
    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    const { width, height } = this.#size;
    canvas.classList.toggle("inked", this.#strokes.length > 0);
    if (canvas.hidden || !context) return;
    const [columns, rows] = [this.clientWidth, this.clientHeight].map((side) => Math.floor(side * devicePixelRatio));
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.beginPath();
    context.strokeStyle = getComputedStyle(this).color;
    context.lineWidth = this.brush;
    context.lineCap = context.lineJoin = "round";
    for (const stroke of this.#strokes) {
      context.moveTo(stroke[0][0] - 0.01, stroke[0][1]); // so that one point makes a dot
      for (const [x, y] of stroke) context.lineTo(x, y);
    }
    context.stroke();
  }
}

customElements.define("inkling-pad", Pad);
