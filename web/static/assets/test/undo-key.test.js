import assert from "node:assert/strict";
import { test } from "node:test";

import { isUndo } from "../pad/undo-key.js";

/** @param {object} changes to Ctrl+Z on the page's body */
const undoes = (changes) =>
  isUndo(/** @type {any} */ ({ key: "z", code: "KeyZ", ctrlKey: true, target: { localName: "body" }, ...changes }));

test("Ctrl+Z and Cmd+Z undo, on any keyboard", () => {
  assert.ok(undoes({}));
  assert.ok(undoes({ ctrlKey: false, metaKey: true }));
  assert.ok(undoes({ key: "Z" }), "Caps Lock");
  assert.ok(undoes({ code: "KeyY" }), "German");
  assert.ok(undoes({ key: "я" }), "Russian");
});

test("other keys do not", () => {
  for (const changes of [{ ctrlKey: false }, { shiftKey: true }, { altKey: true }, { key: "y" }]) {
    assert.ok(!undoes(changes), JSON.stringify(changes));
  }
});

test("a text field keeps its own undo", () => {
  assert.ok(!undoes({ target: { localName: "input", type: "text" } }));
  assert.ok(!undoes({ target: { localName: "textarea" } }));
  assert.ok(!undoes({ target: { localName: "p", isContentEditable: true } }));
  assert.ok(undoes({ target: { localName: "input", type: "file" } }));
});
