// The box inside an <inkling-figure>, and the frame in it that shows the figure. The
// frame is there only while it is wanted. The box keeps its size and its turn for Tab.

import { connectFrame } from "../hub/frames.js";
import { folder } from "../hub/release.js";
import { route } from "../hub/service.js";

/** @import { Service } from "../hub/service.js" */

// Where a width comes from the contents, as in a table cell or a flex item, the
// box's one column asks for all the room that there is, and insists on none of it.
const styles = `
  :host { display: block; margin-block: 1em; height: auto !important; max-height: none !important; }
  :host([hidden]) { display: none; }
  div {
    all: initial;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 100vw);
    height: 420px;
    border-radius: 14px;
    background: #8881;
    color-scheme: inherit;
    visibility: inherit;
  }
  div:focus-visible { outline: revert; }
  iframe { width: 100%; height: 100%; border: 0; border-radius: inherit; }
  iframe[popover] {
    position: fixed;
    inset: 0;
    z-index: 2147483647;
    margin: 0;
    padding: 0;
    border-radius: 0;
  }
  p {
    align-self: start;
    margin: 0;
    padding: 16px;
    border-radius: inherit;
    background: #fcefeb;
    color: #a8321f;
    font: 15px/1.5 system-ui, sans-serif;
  }
  button { margin-left: 8px; font: inherit; }`;

export class Viewport {
  #box = document.createElement("div");
  #hasControls = false;

  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {ReturnType<typeof connectFrame> | undefined} */
  #channel;
  #root;
  #serve;
  #report;

  /**
   * @param {ShadowRoot} root
   * @param {Service} session
   * @param {(error: Error) => void} report hears that the frame did not start
   */
  constructor(root, session, report) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#box);
    this.#root = root;
    this.#report = report;
    this.#box.role = "group";
    this.#box.onblur = () => this.#setTabStop(this.#hasControls);
    this.#setTabStop(false);

    this.#serve = route({
      resize: async ({ value: height }) => {
        this.#box.style.height = `${height}px`;
        return {};
      },
      cover: async ({ value: covering }) => {
        this.#cover(covering);
        return {};
      },
      announce: (request) => {
        const { name, detail } = request.value;
        if (detail && (name === "ready" || name === "error")) this.#setTabStop(true);
        return session(request);
      },
    }, session);
  }

  get isOpen() {
    return this.#frame !== undefined;
  }

  get hasFocus() {
    return this.#root.activeElement !== null;
  }

  /** @param {string} label names the figure for a screen reader */
  set label(label) {
    this.#box.ariaLabel = label;
  }

  open() {
    const frame = document.createElement("iframe");
    frame.src = new URL("figure.html", folder).href;
    frame.setAttribute("scrolling", "no");
    frame.allow = "fullscreen";
    frame.title = this.#box.ariaLabel ?? "";
    frame.onload = () => {
      this.#channel?.close(new Error("reloaded"));
      this.#cover(false);
      const channel = connectFrame(frame, this.#serve);
      channel.greeted.catch((error) => channel === this.#channel && error.retry && this.#fail(error));
      this.#channel = channel;
    };
    this.#frame = frame;
    this.#box.replaceChildren(frame);
    this.#setTabStop(false);
  }

  close() {
    this.#channel?.close(new Error("dropped"));
    this.#serve({ op: "end" });
    this.#frame = this.#channel = undefined;
    this.#box.replaceChildren();
    this.#setTabStop(false);
  }

  /**
   * As a popover the frame lies over the whole page, whatever its ancestors' styles, and is not reloaded.
   * @param {boolean} covering
   */
  #cover(covering) {
    if (!covering) return this.#frame?.removeAttribute("popover");
    this.#frame?.setAttribute("popover", "manual");
    this.#frame?.showPopover?.();
  }

  /**
   * Until the figure has controls, Tab stops at the box, which scrolls into view and so loads.
   * It skips the frame, which would answer only once it had loaded, and pull the focus back.
   * The box stays a stop while it has the focus, so that the next Tab goes to the first control.
   * @param {boolean} hasControls
   */
  #setTabStop(hasControls) {
    this.#hasControls = hasControls;
    this.#box.ariaBusy = String(!hasControls);
    if (this.#frame) this.#frame.tabIndex = hasControls ? 0 : -1;
    if (!hasControls) this.#box.tabIndex = 0;
    else if (this.#root.activeElement !== this.#box) this.#box.removeAttribute("tabindex");
  }

  /** @param {Error} error */
  #fail(error) {
    const retry = Object.assign(document.createElement("button"), { textContent: "Retry", onclick: () => this.open() });
    const notice = Object.assign(document.createElement("p"), { role: "alert" });
    notice.append(`Inkling is not running: ${error.message}.`, retry);
    this.#box.replaceChildren(notice);
    this.#setTabStop(true);
    this.#report(error);
  }
}
