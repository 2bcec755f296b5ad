// Present: the document fills the screen, and styles/present.css enlarges it. Nothing is moved or
// rendered again, so strokes, runs and the focus stay as they are.

/** @import { Service } from "../hub/service.js" */

const root = document.documentElement;

/** Ends the presentation that is under way. @type {(() => Promise<void>) | undefined} */
let leave;

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/**
 * Entering and leaving take a while, so each waits for the one before.
 * @param {() => unknown} change
 */
function inTurn(change) {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {}); // its own caller reports a failure
  return done;
}

/** @param {Service} hub */
export const togglePresenting = (hub) => inTurn(() => (leave ? leave() : enter(hub)));

const stopPresenting = () => inTurn(() => leave?.());

/** @param {Service} hub */
async function enter(hub) {
  const scrolled = scrollY;
  const listeners = new AbortController();
  const { signal } = listeners;
  root.classList.add("presenting");
  scrollTo(0, 0);

  // Without the whole screen, the app has its window already, and a figure asks its page for that.
  const covers = !(await fillScreen()) && root.classList.contains("figure");
  leave = async () => {
    leave = undefined;
    listeners.abort();
    if (document.fullscreenElement) await document.exitFullscreen();
    if (covers) await hub({ op: "cover", value: false });
    root.classList.remove("presenting");
    scrollTo(0, scrolled);
  };
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(), { signal });
  addEventListener("keydown", (event) => isFreeEscape(event) && stopPresenting(), { signal });
  if (covers) {
    keepFocusInside(signal);
    await hub({ op: "cover", value: true });
  }
}

/** Reports whether the browser has agreed. An iPhone has no such function. */
async function fillScreen() {
  try {
    await root.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}

/**
 * Reports whether a key is an Escape that neither a picture nor a dialog has a use for.
 * @param {KeyboardEvent} event
 */
const isFreeEscape = (event) =>
  event.key === "Escape" && !event.defaultPrevented && !document.querySelector("dialog[open]");

/**
 * Makes Tab go round the figure's controls, since those of the page behind it cannot be seen.
 * @param {AbortSignal} signal
 */
function keepFocusInside(signal) {
  const controls = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#app :is(:enabled, [href], [tabindex])"))]
      .filter((control) => control.tabIndex >= 0 && control.checkVisibility());
  /** @param {number} index of the control to which it passes the focus */
  const stop = (index) =>
    Object.assign(document.createElement("span"), {
      className: "unseen",
      tabIndex: 0,
      onfocus: () => controls().at(index)?.focus(),
    });
  const [first, last] = [stop(-1), stop(0)];
  document.body.prepend(first);
  document.body.append(last);
  signal.addEventListener("abort", () => [first, last].forEach((end) => end.remove()));
}
