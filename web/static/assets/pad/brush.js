// The rule by which the brush follows the size of the writing, on the plain pad and on Ebiten's.

/** The writing is about this many brushes tall, as MNIST's digits are. */
const brushesTall = 9;

/**
 * Returns the longer side of the box around a stroke.
 * @param {number[][]} stroke
 */
function sizeOf(stroke) {
  const extent = (/** @type {number} */ axis) =>
    stroke.reduce((most, p) => Math.max(most, p[axis]), -Infinity) -
    stroke.reduce((least, p) => Math.min(least, p[axis]), Infinity);
  return Math.max(extent(0), extent(1));
}

/**
 * Returns the width of the brush for some strokes. Their median size stands for that of the writing,
 * so that one long line changes nothing. Dots do not count, and with nothing else the brush is at its widest.
 * @param {number[][][]} strokes
 * @param {number} finest at which a decimal point can still be seen
 * @param {number} widest
 */
export function brushFor(strokes, finest, widest) {
  const sizes = strokes.map(sizeOf).filter((size) => size > widest);
  const median = sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? Infinity;
  return Math.min(Math.max(Math.round(median / brushesTall), finest), widest);
}
