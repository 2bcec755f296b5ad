// Chooses among the Go programs in wasm/. "app" is the Draw view, the draw figure and the engine.
// "lab" has every view and "figures" every figure, each with the engine too. "files" reads and
// writes other programs' files, and runs only in a worker.

/**
 * @typedef {"app" | "lab" | "figures" | "files"} Program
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
export const forFigures = (shows) => (shows.every((show) => show === firstView) ? "app" : "figures");

/**
 * @param {Role} role
 * @returns {Program}
 */
export const forWorker = (role) => (role === "files" ? "files" : "app");

/** @type {Program[]} */
const engines = ["app", everyView, "figures"];

/**
 * Returns the program to use in place of one that is wanted, so as to save a download.
 * @param {string} wanted
 * @param {{has: (name: Program) => boolean}} inUse
 */
export const substitute = (wanted, inUse) => (wanted === "app" && engines.find((name) => inUse.has(name))) || wanted;
