// A check for each edit in ../vugu.go. It renders through probe/main.go, and returns whether all is well.

/**
 * Renders one element, and returns it.
 * @param {object} tree see probe/main.go
 */
function render(tree) {
  renderTree(JSON.stringify({ tag: "main", children: [tree] }));
  return document.querySelector("main").firstChild;
}

/**
 * Reports whether rendering a tree a second time leaves the document untouched.
 * @param {object} tree
 */
function isLeftAlone(tree) {
  const observer = new MutationObserver(() => {});
  observer.observe(render(tree), { subtree: true, attributes: true, characterData: true, childList: true });
  render(tree);
  return observer.takeRecords().length === 0;
}

/** Texts longer than Vugu's buffer, which between them put each byte of a character at its end. */
const longTexts = ["", "a", "aa", "aaa"].flatMap((start) => [start + "下".repeat(12000), start + "𝛿".repeat(9000)]);

window.checks = {
  "unchanged attributes": () =>
    isLeftAlone({ tag: "canvas", attributes: { width: "9" } }) &&
    render({ tag: "canvas", attributes: { width: "8" } }).width === 8 &&
    isLeftAlone({ tag: "svg", namespace: "svg", attributes: { viewBox: "0 0 1 1" } }),

  "unchanged properties": () =>
    isLeftAlone({ tag: "p", properties: { textContent: "a" } }) &&
    render({ tag: "p", properties: { textContent: "b" } }).textContent === "b",

  "unchanged text": () =>
    isLeftAlone({ tag: "p", children: [{ text: "a" }] }) &&
    render({ tag: "p", children: [{ text: "b" }] }).textContent === "b",

  "unchanged markup": () =>
    isLeftAlone({ tag: "p", content: "a" }) &&
    render({ tag: "p", children: [{ text: "b" }] }).textContent === "b" &&
    render({ tag: "p", content: "a" }).textContent === "a",

  "whole characters": () => longTexts.every((text) => render({ tag: "p", content: text }).textContent === text),

  "short strings": () => {
    const { decode } = TextDecoder.prototype, decoded = [];
    TextDecoder.prototype.decode = function (...args) {
      decoded.push(decode.apply(this, args));
      return decoded.at(-1);
    };
    const { id, title } = render({ tag: "p", attributes: { id: "plain", title: "naïve" } });
    TextDecoder.prototype.decode = decode;
    return id === "plain" && title === "naïve" && !decoded.includes("plain");
  },

  "long values": () =>
    longTexts.every(
      (text) =>
        render({ tag: "p", attributes: { title: text } }).title === text &&
        render({ tag: "svg", namespace: "svg", attributes: { id: text } }).id === text &&
        render({ tag: "input", properties: { value: text } }).value === text,
    ),

  "nested events": () => {
    // This stands in for Go, which would never return from a nested event.
    let heard = 0;
    vuguSetEventHandler(() => {
      if (++heard === 1) field.dispatchEvent(new Event("change"));
    });
    const field = render({ tag: "input", events: ["click", "change", "blur"] });
    field.click();
    field.focus();
    render({ tag: "p" });
    return heard === 1;
  },

  // This one is for the anchor that tools/templates puts in a list.
  "emptied list": () =>
    render({ tag: "ul", children: [{ tag: "li" }, { comment: true }] }).children.length === 1 &&
    render({ tag: "ul", children: [{ comment: true }] }).children.length === 0,
};
