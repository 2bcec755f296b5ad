// A session is the part of a figure that lasts. The view is in a frame, which
// reloads when it is moved and is dropped when it is far away. So the session
// keeps the view's state, follows its training runs, and links it to other figures.

import { forFigures } from "../hub/choice.js";
import { describe } from "../hub/failure.js";
import { route } from "../hub/service.js";
import { Leg } from "./leg.js";

/**
 * @import { Offer, Spec } from "../protocol.js"
 * @import { Emit, Handlers, Request, Service } from "../hub/service.js"
 * @import { Group } from "./group.js"
 */

/**
 * Releases the models of a session that nothing refers to.
 * @type {FinalizationRegistry<{hub: Service, made: Set<string>}>}
 */
const abandoned = new FinalizationRegistry(({ hub, made }) => {
  for (const model of made) hub({ op: "release", value: { model } }).catch(() => {});
});

export class Session {
  /** @type {Record<string, string>} */
  attributes = {};

  /** What the view last asked to have remembered. @type {unknown} */
  #state;
  /** The pictures that it has, by id. @type {Map<string, Blob> | undefined} */
  #photos;
  /** By the name of the job. @type {Map<string, Leg>} */
  #legs = new Map();
  /** The models that its runs and lessons have made. @type {Set<string>} */
  #made = new Set();

  /** What linked figures get. @type {Omit<Offer, "show">} */
  #offer = {};
  /** The figure that this one is linked to. The link outlasts that figure's removal. @type {Session | undefined} */
  #source;

  /** How many views have begun. */
  #views = 0;
  /** Tells the view of a change. @type {Emit | undefined} */
  #tell;
  /** The last of each thing told or announced, as JSON, so that none is repeated. */
  #last = new Map([["read", JSON.stringify({ text: "", digits: [], signs: [], unread: [], sure: true })]]);
  #group;
  #fire;

  /**
   * @param {Group} group
   * @param {Node} element the figure's place in the page
   * @param {(name: string, detail: any) => void} fire sends an event to the page
   */
  constructor(group, element, fire) {
    this.#group = group;
    this.element = element;
    this.#fire = fire;
    /** The hub, as the view sees it. */
    this.serve = route(this.#handlers, group.hub);
    abandoned.register(this, { hub: group.hub, made: this.#made });
  }

  /**
   * Joins the page, or takes new attributes.
   * @param {Record<string, string>} attributes
   */
  configure(attributes) {
    if (attributes.model !== this.attributes.model) this.#source = undefined;
    this.attributes = attributes;
    this.#group.sessions.add(this);
    this.#group.update();
  }

  /** Leaves the page. Its runs stop, and keep what they have learned. */
  leave() {
    this.#group.sessions.delete(this);
    this.#group.update();
    for (const [job, leg] of this.#legs) {
      if (!leg.ended) this.#group.hub({ op: "control", value: { job, command: "stop" } }).catch(() => {});
    }
  }

  /**
   * Fires "inkling-error".
   * @param {unknown} error
   */
  report(error) {
    this.#fire("error", describe(error));
  }

  /** Tells the view what the page wants of it, if that has changed. */
  update() {
    const value = this.#spec();
    if (this.#isNew("spec", value)) this.#tell?.("spec", { value });
  }

  /** @type {(name: string, value: unknown) => boolean} */
  #isNew(name, value) {
    const before = this.#last.get(name);
    this.#last.set(name, JSON.stringify(value));
    return this.#last.get(name) !== before;
  }

  /** @returns {Spec} */
  #spec() {
    const { attributes } = this;
    const wanted = /^#(.*)/.exec(attributes.model?.trim() ?? "")?.[1] ?? "";
    const source = this.#group.named(wanted).find((other) => other !== this) ?? this.#source;
    this.#source = source;
    return {
      attributes,
      link: source && { ...source.#offer, show: source.attributes.show },
      nameTaken: this.#group.named(attributes.name).indexOf(this) > 0,
    };
  }

  /**
   * Starts a leg, whose events go to the page and whose weights go to linked figures.
   * @param {Request<"train">} request
   */
  #startLeg(request) {
    const { job, more } = request.value;
    /** @param {Omit<Offer, "show">} changes */
    const offer = (changes) => {
      if (this.#offer.job === job) Object.assign(this.#offer, changes);
      this.#group.update();
    };
    const leg = new Leg(this.#group.hub, request, (name, event) => {
      if (name === "epoch") this.#fire("epoch", event.value);
      if (name === "snapshot") offer({ model: event.value });
    });
    leg.reply.then(
      ({ value }) => {
        this.#made.add(value.model.id);
        offer({ model: value.model, job: undefined });
        if (!more || value.stopped) this.#fire("done", value);
      },
      (error) => {
        offer({ job: undefined });
        this.report(error);
      },
    );
    this.#legs.set(job, leg);
    return leg;
  }

  /** @type {Handlers} */
  #handlers = {
    begin: async () => {
      this.#views++;
      const program = forFigures([this, ...this.#group.sessions].map(({ attributes }) => attributes.show));
      return { value: { start: { spec: this.#spec(), state: this.#state }, program, photos: this.#photos } };
    },

    keepPhoto: async ({ value }) => {
      this.#photos = value;
      return {};
    },

    watch: (_, emit) => {
      this.#tell = emit;
      emit?.("spec", { value: this.#spec() });
      return new Promise(() => {});
    },

    remember: async ({ value: { state, offer } }) => {
      this.#state = state;
      // Once a job has begun, its own events are fresher than the view's word.
      const leg = this.#legs.get(offer.job ?? "");
      const isStale = offer.job && (offer.job === this.#offer.job || leg?.ended);
      if (!isStale) this.#offer = { model: offer.model?.id ? offer.model : undefined, job: offer.job || undefined };
      this.#group.update();
      return {};
    },

    announce: async ({ value: { name, detail } }) => {
      if (this.#isNew(name, detail) && detail) this.#fire(name, detail);
      return {};
    },

    load: (request, emit) => this.#group.load(request, emit),
    loadData: (request, emit) => this.#group.load(request, emit),

    // A view that comes back asks for the same job again.
    train: (request, emit) => (this.#legs.get(request.value.job) ?? this.#startLeg(request)).follow(this.#views, emit),

    teach: async (request, emit) => {
      const reply = await this.#group.hub(request, emit);
      this.#made.add(reply.value.id);
      return reply;
    },
  };
}
