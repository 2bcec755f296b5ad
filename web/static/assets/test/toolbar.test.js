import assert from "node:assert/strict";
import { test } from "node:test";
import { numberRepeats, slug } from "../toolbar/pictures.js";
import { wrap } from "../toolbar/slide.js";

test("a file's name is plain, and says nothing twice", () => {
  assert.equal(slug(["inkling", "train", undefined, "Cost (loss)"]), "inkling-train-cost-loss");
  assert.equal(slug(["inkling", "weights", "weights", null]), "inkling-weights");
  assert.equal(slug(["inkling", "../准确率: x₂"]), "inkling-准确率-x2");
});

test("no two pictures have one name", () => {
  assert.deepEqual(numberRepeats(["a", "b", "a", "a"]), ["a", "b", "a-2", "a-3"]);
});

test("a legend breaks at spaces and between Chinese characters", () => {
  /** @param {string} line */
  const measure = (line) => line.length;
  assert.deepEqual(wrap("the darker the blue", 10, measure), ["the darker", "the blue"]);
  assert.deepEqual(wrap("unbreakable word", 5, measure), ["unbreakable", "word"]);
  assert.deepEqual(wrap("蓝色越深，越活跃。", 4, measure), ["蓝色越", "深，越活", "跃。"]);
});
