// Chooses among the Go programs in wasm/. "app" is the Draw view, the draw figure, and a worker that reads.
// "lab" has every view, and "figures" and "toys" the other figures, each with that worker too. "engine" is
// the worker that trains. "files" reads and writes other programs' files.

/**
 * @typedef {"app" | "lab" | "figures" | "toys" | "engine" | "files"} Program
 * @typedef {"reader" | "job" | "survey" | "files"} Role what a worker is for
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

/** The kinds of figure in web/ui/toys. */
const toys = ["data", "perceptron", "sigmoid", "forward", "bits", "cost", "descent", "race", "chain", "plane", "curve"];

/**
 * Every program has the draw figure, which so uses that of another on its page.
 * @param {string[]} shows the kind of a figure, and then those of the others
 * @returns {Program}
 */
export function forFigures(shows) {
  const show = shows.find((show) => show !== firstView);
  if (show === undefined) return "app";
  return toys.includes(show) ? "toys" : "figures";
}

/**
 * The programs that can be each kind of worker, smallest first.
 * @type {Record<Role, Program[]>}
 */
const able = {
  reader: ["engine", "app", everyView, "figures", "toys"],
  job: ["engine"],
  survey: ["engine"],
  files: ["files"],
};

/**
 * Prefers a program that is in use, so as to save a download.
 * @param {Role} role
 * @param {{has: (name: Program) => boolean}} inUse
 */
export const forWorker = (role, inUse) => able[role].find((name) => inUse.has(name)) ?? able[role][0];

/**
 * Returns the program to use for a figure in place of the one that it wants, so as to save a download.
 * @param {string} wanted
 * @param {{has: (name: Program) => boolean}} inUse
 */
export const substitute = (wanted, inUse) =>
  wanted === "app" && !inUse.has("app") && inUse.has("figures") ? "figures" : wanted;
