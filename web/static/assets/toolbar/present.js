// Present: the document fills the screen, and styles/present.css enlarges it. Nothing is moved or
// rendered again, so strokes, runs and the focus stay as they are.

/** @import { Service } from "../hub/service.js" */

const root = document.documentElement;

/** Ends the presentation that is under way. @type {(() => Promise<void>) | undefined} */
let leave;

/** A press is ignored while the browser is entering or leaving full screen. */
let changing = false;

/** @param {Service} hub */
export async function togglePresenting(hub) {
  if (changing) return;
  changing = true;
  try {
    await (leave ? leave() : enter(hub));
  } finally {
    changing = false;
  }
}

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
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave?.(), { signal });
  addEventListener("keydown", (event) => isFreeEscape(event) && togglePresenting(hub), { signal });
  if (covers) await hub({ op: "cover", value: true });
  if (covers) keepFocusInside(signal);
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
