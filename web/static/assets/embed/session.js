// A session is the part of a figure that lasts. The view is in a frame, which
// reloads when it is moved and is dropped when it is far away. So the session
// keeps the view's state, follows its training runs, and links it to other figures.

import { forFigures } from "../hub/choice.js";
import { describe } from "../hub/failure.js";
import { route } from "../hub/service.js";
import { Holder } from "./holds.js";
import { Leg } from "./leg.js";
import { Offer } from "./offer.js";
import { ViewFiles } from "./view-files.js";

/**
 * @import { Spec } from "../protocol.js"
 * @import { Emit, Handlers, Request, Service } from "../hub/service.js"
 * @import { Group } from "./group.js"
 */

export class Session {
  /** @type {Record<string, string>} */
  attributes = {};

  /** What its views have asked to have remembered, in parts. @type {Record<string, unknown> | undefined} */
  #state;
  /** The ids of the files that the state owns, and the hold on them. @type {{ids: string[], holder: Holder}} */
  #stateFiles;
  /** The pictures that it has, by id. @type {Map<string, Blob> | undefined} */
  #photos;
  /** By the name of the job. @type {Map<string, Leg>} */
  #legs = new Map();
  /** The shards of the images that it has made. */
  #shards;

  #offer;
  /** The offer of the figure that this one is linked to. The link outlasts that figure. @type {Offer | undefined} */
  #source;

  /** The files of the latest view. */
  #view;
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
    this.#stateFiles = { ids: [], holder: new Holder(group.holds) };
    this.#shards = new Holder(group.holds);
    this.#offer = new Offer(group.holds);
    this.#view = new ViewFiles(group.holds);
    /** The hub, as the view sees it. */
    this.serve = route(this.#handlers, this.#pass);
  }

  /**
   * Joins the page, or takes new attributes.
   * @param {Record<string, string>} attributes
   */
  configure(attributes) {
    const before = this.attributes;
    if (attributes.model !== before.model) this.#source = undefined;
    this.attributes = attributes;
    this.#group.sessions.add(this);
    this.#changeOffer({ show: attributes.show });
    this.#updateNamesakes([before.name, before.id, attributes.name, attributes.id]);
  }

  /** Leaves the page. Its runs stop, and keep what they have learned. */
  leave() {
    this.#group.sessions.delete(this);
    this.#updateNamesakes([this.attributes.name, this.attributes.id]);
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

  /**
   * Updates this figure, and those that have one of some names or ask for it.
   * @param {(string | undefined)[]} names
   */
  #updateNamesakes(names) {
    const given = names.filter(Boolean);
    this.#group.update((other) => other === this || given.includes(other.attributes.name) || given.includes(other.#wanted));
  }

  /** @param {Partial<Offer["value"]>} changes */
  #changeOffer(changes) {
    if (this.#offer.change(changes)) this.#group.update((other) => other.#source === this.#offer);
  }

  /** The name of the figure that this one is to be linked to, if any. */
  get #wanted() {
    return /^#(.*)/.exec(this.attributes.model?.trim() ?? "")?.[1] ?? "";
  }

  /** @returns {Spec} */
  #spec() {
    const { attributes } = this;
    const source = this.#group.named(this.#wanted).find((other) => other !== this);
    if (source) this.#source = source.#offer;
    return { attributes, link: this.#source?.value, nameTaken: this.#group.named(attributes.name).indexOf(this) > 0 };
  }

  /**
   * Passes a request to the hub. It holds its model, in case the view is dropped before the reply.
   * @type {Service}
   */
  #pass = async (request, emit) => {
    const reader = new Holder(this.#group.holds);
    reader.hold([/** @type {{model?: string} | undefined} */ (request.value)?.model]);
    try {
      return await this.#group.hub(request, emit);
    } finally {
      reader.holdOnly([]);
    }
  };

  /**
   * Starts a leg, whose events go to the page and whose weights go to linked figures.
   * @param {Request<"train">} request
   */
  #startLeg(request) {
    const { job, more } = request.value;
    /** @param {Partial<Offer["value"]>} changes */
    const offer = (changes) => this.#offer.value.job === job && this.#changeOffer(changes);
    const leg = new Leg(this.#group, request, (name, event) => {
      if (name === "epoch") this.#fire("epoch", event.value);
      if (name === "snapshot") offer({ model: event.value });
    });
    leg.reply.then(
      ({ value }) => {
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
      const spec = this.#spec();
      this.#view.drop();
      this.#view = new ViewFiles(this.#group.holds);
      this.#view.hold([...this.#stateFiles.ids, spec.link?.model?.id]);
      const program = forFigures([this, ...this.#group.sessions].map(({ attributes }) => attributes.show));
      return { value: { start: { spec, state: this.#state }, program, photos: this.#photos } };
    },

    end: async () => {
      this.#view.drop();
      return {};
    },

    keepPhoto: async ({ value }) => {
      this.#photos = value;
      return {};
    },

    watch: (_, emit) => {
      this.#tell = this.#view.telling(emit);
      this.#last.delete("spec");
      this.update();
      return new Promise(() => {});
    },

    remember: async ({ value: { parts, files = [], jobs = [], offer } }) => {
      this.#state = { ...this.#state, ...parts };
      // Once a job has begun, its own events are fresher than the view's word.
      const isStale = offer.job && (offer.job === this.#offer.value.job || this.#legs.get(offer.job)?.ended);
      if (!isStale) this.#changeOffer({ model: offer.model?.id ? offer.model : undefined, job: offer.job || undefined });
      this.#stateFiles.ids = files;
      this.#stateFiles.holder.holdOnly(files);
      for (const [job, leg] of this.#legs) {
        if (!jobs.includes(job)) leg.retire().then(() => this.#legs.delete(job));
      }
      return {};
    },

    announce: async ({ value: { name, detail } }) => {
      if (this.#isNew(name, detail) && detail) this.#fire(name, detail);
      return {};
    },

    load: (request, emit) => this.#group.load(request, emit),
    loadData: (request, emit) => this.#group.load(request, emit),

    // A view that comes back asks for the same job again.
    train: (request, emit) => (this.#legs.get(request.value.job) ?? this.#startLeg(request)).follow(this.#view, emit),

    teach: async (request, emit) => {
      const view = this.#view;
      const reply = await this.#pass(request, emit);
      view.hold([reply.value.id]);
      return reply;
    },

    // Only a shard is kept under an id of the view's choosing.
    keep: async (request) => {
      const holder = request.value ? this.#shards : this.#view;
      const reply = await this.#group.hub(request);
      holder.hold([reply.value]);
      return reply;
    },

    release: async ({ value }) => {
      this.#view.letGo(value.model);
      return {};
    },
  };
}
