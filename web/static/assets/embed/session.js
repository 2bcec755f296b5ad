// A session is the part of a figure that lasts. The view is in a frame, which
// reloads when it is moved and is dropped when it is far away. So the session
// keeps the view's memory, follows its training runs, and links it to other figures.

import { hub, hubEvents } from "../hub/connection.js";

/**
 * @import { Emit, Message, Service } from "../hub/channel.js"
 * @typedef {{id: string}} ModelInfo
 * @typedef {{log: Map<string, [string, Message]>, reply: Promise<Message>, emit?: Emit}} Run
 */

/** Those whose figures are on the page. @type {Set<Session>} */
const sessions = new Set();

/** The models and data that figures name, each loaded once. @type {Map<string, Promise<Message>>} */
const loads = new Map();

hubEvents.addEventListener("reset", () => loads.clear());

/** @type {Service} */
function loadOnce(request, emit) {
  const key = request.op + request.value.source, reply = loads.get(key) ?? hub(request, emit);
  loads.set(key, reply);
  reply.catch(() => loads.delete(key));
  return reply;
}

/** @type {FinalizationRegistry<Set<string>>} */
const abandoned = new FinalizationRegistry((models) => models.forEach((model) => hub({ op: "release", value: { model } }).catch(() => {})));

export class Session {
  /** @type {Record<string, string>} */
  attributes = {};

  /** What the view last asked to have kept. @type {unknown} */
  #memory = null;
  /** The last picture that it read. @type {Blob | undefined} */
  #photo;
  /** @type {Map<string, Run>} */
  #runs = new Map();
  /** The models that its runs and lessons have made. @type {Set<string>} */
  #made = new Set();

  /** What linked figures get: a model, and the job that is still changing it. @type {{model?: ModelInfo, job?: string}} */
  #offer = {};
  /** The figure that this one is linked to. @type {Session | undefined} */
  #source;

  /** Tells the view of a change. @type {Emit | undefined} */
  #tell;
  /** The last of each thing told or announced, as JSON, so that none is repeated. @type {Record<string, string>} */
  #last = { read: JSON.stringify({ text: "", digits: [] }) };
  #fire;

  /** @param {(name: string, detail: any) => void} fire sends an event to the page */
  constructor(fire) {
    this.#fire = fire;
    abandoned.register(this, this.#made);
  }

  /**
   * Joins the page, or takes new attributes.
   * @param {Record<string, string>} attributes
   */
  configure(attributes) {
    if (attributes.model !== this.attributes.model) this.#source = undefined;
    this.attributes = attributes;
    sessions.add(this);
    Session.#updateAll();
  }

  /** Leaves the page. Its runs stop, and keep what they have learned. */
  leave() {
    sessions.delete(this);
    for (const job of this.#runs.keys()) hub({ op: "control", value: { job, command: "stop" } }).catch(() => {});
  }

  /**
   * Fires "inkling-error".
   * @param {{message: string, option?: string, retry?: boolean}} failure
   */
  report({ message, option, retry }) {
    this.#fire("error", { message, ...(option && { option }), ...(retry && { retry }) });
  }

  static #updateAll() {
    for (const session of sessions) {
      const value = session.#spec();
      if (session.#isNew("spec", value)) session.#tell?.("spec", { value });
    }
  }

  /** @type {(name: string, value: unknown) => boolean} */
  #isNew(name, value) {
    return this.#last[name] !== (this.#last[name] = JSON.stringify(value));
  }

  #spec() {
    const wanted = this.attributes.model?.trim();
    const named = (/** @type {Session} */ other) => other !== this && [other.attributes.name, other.attributes.id].some((name) => name && `#${name}` === wanted);
    const source = (this.#source = [...sessions].find(named) ?? this.#source);
    return { attributes: this.attributes, link: source && { model: source.#offer.model, training: !!source.#offer.job } };
  }

  /** @type {Service} */
  #train(request, emit) {
    const { job } = request.value;
    let run = this.#runs.get(job);
    if (!run) {
      /** @type {Run["log"]} */
      const log = new Map();
      /** @type {(offer: {model?: ModelInfo, job?: string}) => void} */
      const offer = (offer) => {
        if (this.#offer.job === job) Object.assign(this.#offer, offer);
        Session.#updateAll();
      };
      const reply = hub(request, (name, event) => {
        const key = name + (event.value.epoch ?? ""); // of other events, only the latest matters
        log.delete(key);
        log.set(key, [name, event]);
        if (name === "epoch") this.#fire("epoch", event.value);
        if (name === "snapshot") offer({ model: event.value });
        run?.emit?.(name, event);
      });
      reply.then(({ value }) => {
        this.#made.add(value.model.id);
        offer({ model: value.model, job: undefined });
        this.#fire("done", value);
      }, (error) => {
        offer({ job: undefined });
        this.report(error);
      });
      this.#runs.set(job, (run = { log, reply }));
    }
    // A view that comes back asks for the same job again, and hears what it missed.
    run.emit = emit;
    for (const [name, event] of run.log.values()) emit?.(name, event);
    return run.reply;
  }

  /** @type {Record<string, Service>} */
  #operations = {
    /** Replies with all that a new view starts from. */
    begin: async () => ({ value: { spec: this.#spec(), memory: this.#memory, photo: this.#photo } }),

    keepPhoto: async ({ value }) => {
      this.#photo = value;
      return {};
    },

    /** Never replies, but emits "spec" now and on every change. */
    watch: (_, emit) =>
      new Promise(() => {
        this.#tell = emit;
        emit?.("spec", { value: this.#spec() });
      }),

    remember: async ({ value: { memory, offer } }) => {
      this.#memory = memory;
      // While a job runs, its own events are fresher than the view's word.
      if (!offer.job || offer.job !== this.#offer.job) this.#offer = offer;
      Session.#updateAll();
      return {};
    },

    announce: async ({ value: { name, detail } }) => {
      if (this.#isNew(name, detail) && detail) this.#fire(name, detail);
      return {};
    },

    load: loadOnce,
    loadData: loadOnce,

    train: (request, emit) => this.#train(request, emit),

    teach: async (request) => {
      const reply = await hub(request);
      this.#made.add(reply.value.id);
      return reply;
    },
  };

  /** The hub, as the view sees it. @type {Service} */
  serve = (request, emit) => (Object.hasOwn(this.#operations, request.op) ? this.#operations[request.op] : hub)(request, emit);
}
