// <inkling-figure>. The figure itself is in a frame, inside a shadow root, so that
// it and the page share no styles, keys or globals. docs/embedding.md documents it.

import { Model } from "../api/model.js";
import { hub, hubEvents } from "../hub/connection.js";
import { completeAttributes } from "./attributes.js";
import { Group } from "./group.js";
import { Session } from "./session.js";
import { Viewport } from "./viewport.js";

/** Each view is a running Go program. Beyond this many, those longest out of sight are dropped. */
const mostViews = 10;

/** A figure that is out of the page for this many milliseconds has been removed, not moved. */
const moveTime = 1000;

/** The figures on the page, the most recently seen last. @type {Set<Figure>} */
const figures = new Set();
const group = new Group(hub);

// Where pages are rendered on a server, the module is imported but there are no elements.
class Figure extends (globalThis.HTMLElement ?? Object) {
  #session = this.#newSession();
  #near = false;
  #removal = 0;

  #viewport = new Viewport(
    this.attachShadow({ mode: "open" }),
    (request, emit) => this.#session.serve(request, emit),
    (error) => this.#session.report(error),
  );

  // Starts a little before it scrolls into view.
  #nearness = new IntersectionObserver((entries) => this.#approach(!!entries.at(-1)?.isIntersecting), {
    rootMargin: "300px",
  });

  static {
    hubEvents.addEventListener("reset", () => {
      group.reset();
      for (const figure of [...figures]) figure.#restart();
    });
  }

  constructor() {
    super();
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
    this.#viewport.close();
    this.#removal = setTimeout(() => this.#session.leave(), moveTime);
  }

  /** @returns {Session} */
  #newSession() {
    const session = new Session(group, this, async (name, detail) => {
      if (session !== this.#session) return;
      if (name === "done") {
        const copy = await hub({ op: "copy", value: detail.model });
        detail = { ...detail, model: new Model(copy.value) };
      }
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
    this.#viewport.label = this.title || `Inkling: ${attributes.show}`;
    this.#session.configure(attributes);
  }

  /** Begins afresh. */
  #restart() {
    this.#session.leave();
    this.#viewport.close();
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
    if (!this.#viewport.isOpen) this.#viewport.open();
    const live = [...figures].filter((figure) => figure.#viewport.isOpen);
    const idle = live.filter((figure) => !figure.#near && !figure.#viewport.hasFocus);
    for (const figure of idle.slice(0, Math.max(live.length - mostViews, 0))) figure.#viewport.close();
  }
}

if (globalThis.customElements && !customElements.get("inkling-figure")) customElements.define("inkling-figure", Figure);
