// Tells Ctrl+Z and Cmd+Z from other keys, for the pad and for Ebiten's frame.

/** The inputs that take no text, and so have no undo of their own. */
const textless = ["button", "checkbox", "color", "file", "radio", "range", "reset", "submit"];

/**
 * Reports whether a key asks to undo something other than typing.
 * @param {KeyboardEvent} event
 */
export function isUndo({ key, code, ctrlKey, metaKey, shiftKey, altKey, target }) {
  if (!(ctrlKey || metaKey) || shiftKey || altKey) return false;
  // On a keyboard without Latin letters, the key in Z's place stands for it.
  const isZ = /^[ -~]$/.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  const { localName, type, isContentEditable } = /** @type {HTMLInputElement} */ (target);
  const typing = isContentEditable || localName === "textarea" || (localName === "input" && !textless.includes(type));
  return isZ && !typing;
}
