// The files that one view of a figure has been given. Its Go program releases each as often as it
// was given. A view can be dropped at any moment, and then all that it has not released is let go.

import { Holder } from "./holds.js";

/**
 * @import { Emit, Emitted } from "../hub/service.js"
 * @import { Ids } from "./holds.js"
 */

/**
 * Returns the files that an event gives to whoever hears it.
 * @param {Emitted} emitted
 * @returns {Ids}
 */
export function filesOf([name, event]) {
  if (name === "snapshot") return [event.value.id];
  if (name === "checkpoint") return [event.value.model.id, event.value.memory];
  if (name === "spec") return [event.value.link?.model?.id];
  return [];
}

export class ViewFiles extends Holder {
  #dropped = false;

  /**
   * A view that has been dropped lets go at once, so a file that was made for it alone is released.
   * @override
   * @param {Ids} ids
   */
  hold(ids) {
    super.hold(ids);
    if (this.#dropped && ids.length > 0) this.holdOnly([]);
  }

  /**
   * Returns a way to tell the view of events, which gives it their files.
   * @param {Emit} [emit]
   * @returns {Emit}
   */
  telling(emit) {
    return (...emitted) => {
      if (this.#dropped) return;
      this.hold(filesOf(emitted));
      emit?.(...emitted);
    };
  }

  drop() {
    this.#dropped = true;
    this.holdOnly([]);
  }
}
