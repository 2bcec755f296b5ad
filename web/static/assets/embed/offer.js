import { Holder } from "./holds.js";

/** What a figure gives to those that are linked to it. It outlasts the figure for as long as one is. */
export class Offer {
  /** @type {import("../protocol.js").Offer} */
  value = { show: "" };
  #files;

  /** @param {import("./holds.js").Holds} holds */
  constructor(holds) {
    this.#files = new Holder(holds);
  }

  /**
   * Takes some changes, and reports whether they make a difference.
   * @param {Partial<import("../protocol.js").Offer>} changes
   */
  change(changes) {
    const before = this.value;
    const now = { ...before, ...changes };
    this.value = now;
    this.#files.holdOnly([now.model?.id]);
    return now.show !== before.show || now.job !== before.job || now.model?.id !== before.model?.id;
  }
}
