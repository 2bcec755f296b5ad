import assert from "node:assert/strict";
import { test } from "node:test";

import { brushFor } from "../pad/brush.js";

/** Returns the brush for upright strokes of these lengths. */
const brush = (...lengths) => brushFor(lengths.map((length, i) => [[30 * i, 10], [30 * i, 10 + length]]), 5, 13);

test("the brush follows the size of the writing, within limits", () => {
  assert.deepEqual([brush(300), brush(90), brush(54), brush(20)], [13, 10, 6, 5]);
});

test("dots and one long line do not change it", () => {
  assert.deepEqual([brush(), brush(0), brush(3, 8)], [13, 13, 13]);
  assert.deepEqual([brush(54, 0, 0, 2), brush(54, 54, 400)], [6, 6]);
});
