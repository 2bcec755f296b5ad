// Chooses among the Go programs in wasm/. "app" is the Draw view and the engine. "lab" is
// that with every other view, and is too large for the first answer. "files" reads and
// writes other programs' files, and runs only in a worker.

/**
 * @typedef {"app" | "lab" | "files"} Program
 * @typedef {"reader" | "job" | "files"} Role what a worker is for
 */

/** The view that "app" has, and that a figure shows unless it is told otherwise. */
export const firstView = "draw";

/** The program that has every view. */
export const everyView = "lab";

/**
 * @param {string} hash of the app's address
 * @returns {Program}
 */
export const forAddress = (hash) => (/^#(train|symbols|inside|saved)/.test(hash) ? everyView : "app");

/**
 * One program serves all the figures of a page.
 * @param {string[]} shows their kinds
 * @returns {Program}
 */
export const forFigures = (shows) => (shows.every((show) => show === firstView) ? "app" : everyView);

/**
 * @param {Role} role
 * @returns {Program}
 */
export const forWorker = (role) => (role === "files" ? "files" : "app");

/**
 * Returns the program to use in place of one that is wanted, so as to save a download.
 * @param {string} wanted
 * @param {{has: (name: Program) => boolean}} inUse
 */
export const substitute = (wanted, inUse) => (wanted === "app" && !inUse.has("app") && inUse.has("lab") ? "lab" : wanted);
