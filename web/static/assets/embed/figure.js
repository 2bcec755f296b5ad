// <inkling-figure>. The figure itself is in a frame, inside a shadow root, so that
// it and the page share no styles, keys or globals. docs/embedding.md documents it.

import { hub, hubEvents } from "../hub/connection.js";
import { connectFrame } from "../hub/frames.js";
import { route } from "../hub/service.js";
import { Model } from "./api.js";
import { completeAttributes } from "./attributes.js";
import { Group } from "./group.js";
import { Session } from "./session.js";

/** Each view is a running Go program. Beyond this many, those longest out of sight are dropped. */
const mostViews = 10;

/** A figure that is out of the page for this many milliseconds has been removed, not moved. */
const moveTime = 1000;

const styles = `
  :host { display: block; margin-block: 1em; height: auto !important; max-height: none !important; }
  :host([hidden]) { display: none; }
  div { all: initial; display: block; height: 420px; border-radius: 14px; background: #8881; color-scheme: inherit; visibility: inherit; }
  iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit; }
  p { margin: 0; padding: 16px; border-radius: inherit; background: #fcefeb; color: #a8321f; font: 15px/1.5 system-ui, sans-serif; }
  button { margin-left: 8px; font: inherit; }`;

/** The figures on the page, the most recently seen last. @type {Set<Figure>} */
const figures = new Set();
const group = new Group(hub);

// Where pages are rendered on a server, the module is imported but there are no elements.
class Figure extends (globalThis.HTMLElement ?? Object) {
  #box = document.createElement("div");
  #session = this.#newSession();
  #near = false;
  #removal = 0;

  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {ReturnType<typeof connectFrame> | undefined} */
  #channel;

  // Starts a little before it scrolls into view.
  #nearness = new IntersectionObserver((entries) => this.#approach(!!entries.at(-1)?.isIntersecting), { rootMargin: "300px" });

  static {
    hubEvents.addEventListener("reset", () => {
      group.reset();
      for (const figure of [...figures]) figure.#restart();
    });
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" }), sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#box);
    new MutationObserver(() => this.isConnected && this.#configure()).observe(this, { attributes: true });
  }

  connectedCallback() {
    clearTimeout(this.#removal);
    figures.add(this);
    this.#configure();
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    figures.delete(this);
    this.#nearness.disconnect();
    this.#near = false;
    this.#dropView();
    this.#removal = setTimeout(() => this.#session.leave(), moveTime);
  }

  #newSession() {
    const session = new Session(group, this, async (name, detail) => {
      if (session !== this.#session) return;
      if (name === "done") detail = { ...detail, model: new Model((await hub({ op: "copy", value: detail.model })).value) };
      this.dispatchEvent(new CustomEvent(`inkling-${name}`, { detail, bubbles: true, composed: true }));
    });
    return session;
  }

  #configure() {
    const before = this.#session.attributes;
    const attributes = completeAttributes(
      [...this.attributes].map(({ name, value }) => [name, value]),
      this.closest("[lang]:not([lang=''])")?.getAttribute("lang") ?? "",
    );
    if (before.show && before.show !== attributes.show) return this.#restart();
    this.#session.configure(attributes);
  }

  /** Begins afresh. */
  #restart() {
    this.#session.leave();
    this.#dropView();
    this.#session = this.#newSession();
    this.#configure();
    this.#approach(this.#near);
  }

  /** @param {boolean} near */
  #approach(near) {
    this.#near = near;
    if (!near) return;
    figures.delete(this);
    figures.add(this);
    if (!this.#frame) this.#startView();
    const live = [...figures].filter((figure) => figure.#frame);
    const idle = live.filter((figure) => !figure.#near && !figure.shadowRoot?.activeElement);
    for (const figure of idle.slice(0, Math.max(live.length - mostViews, 0))) figure.#dropView();
  }

  #startView() {
    const frame = (this.#frame = document.createElement("iframe"));
    frame.src = new URL("figure.html", import.meta.url).href;
    frame.setAttribute("scrolling", "no");
    frame.title = this.title || `Inkling: ${this.#session.attributes.show}`;
    frame.onload = () => {
      this.#channel?.close(new Error("reloaded"));
      const channel = (this.#channel = connectFrame(frame, this.#serve));
      channel.greeted.catch((error) => channel === this.#channel && error.retry && this.#fail(error));
    };
    this.#box.replaceChildren(frame);
  }

  /** The figure keeps its height, so that the page does not jump. */
  #dropView() {
    this.#channel?.close(new Error("dropped"));
    this.#frame = this.#channel = undefined;
    this.#box.replaceChildren();
  }

  /** @param {Error} error */
  #fail(error) {
    const notice = Object.assign(document.createElement("p"), { role: "alert", textContent: `Inkling is not running: ${error.message}.` });
    notice.append(Object.assign(document.createElement("button"), { textContent: "Retry", onclick: () => this.#startView() }));
    this.#box.replaceChildren(notice);
    this.#session.report(error);
  }

  #serve = route({
    resize: async ({ value: height }) => {
      this.#box.style.height = `${height}px`;
      return {};
    },
  }, (request, emit) => this.#session.serve(request, emit));
}

if (globalThis.customElements && !customElements.get("inkling-figure")) customElements.define("inkling-figure", Figure);
