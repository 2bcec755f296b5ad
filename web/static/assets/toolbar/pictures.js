// Finds the pictures that a view or a figure shows, with their legends and their file names.

/**
 * @typedef {object} Picture
 * @property {Element} element
 * @property {Key[]} legend
 * @property {string} fileName
 *
 * @typedef {{text: string, colour?: string}} Key a paragraph of a legend, and the colour that it explains
 */

/** frame.css shows Save image where there is one of these. A toy's scene is offered whole and in parts. */
const kinds = "inkling-canvas, .chart, .tiles, .wiring, .equations, .confusion, .framing > .pixels";
const wholeScene = ".scene:has(> :nth-child(2))";

/** Small pictures are saved together with their neighbours and captions. @param {Element} element */
const groupOf = (element) => element.closest("ul, ol") ?? element.closest("figure") ?? element;

/** @param {Element} element */
const isShown = (element) => element.checkVisibility() && element.getBoundingClientRect().height > 0;

/** @returns {Picture[]} */
export function findPictures() {
  // What stands in a row of controls is a control too.
  const shown = [...document.querySelectorAll(`#app :is(${kinds}, ${wholeScene}):not(.row *)`)].filter(isShown);
  const elements = [...new Set(shown.map(groupOf))];
  const names = numberRepeats(elements.map(nameOf));
  return elements.map((element, i) => ({ element, legend: legendOf(element), fileName: `${names[i]}.png` }));
}

/**
 * A legend is whatever has that class in the picture's card, and the quiet paragraphs of a panel.
 * An <i> in it has the colour of a curve.
 * @param {Element} picture
 * @returns {Key[]}
 */
function legendOf(picture) {
  const card = picture.parentElement?.closest("[data-inkling], .card, main");
  return [.../** @type {NodeListOf<HTMLElement>} */ (card?.querySelectorAll(".legend, .panel p.quiet") ?? [])]
    .filter((part) => isShown(part) && !picture.contains(part))
    .flatMap((part) => {
      const lines = part.innerText.split("\n").filter((line) => line.trim());
      const dot = part.querySelector("i:empty");
      return dot ? [{ text: lines.join(" · "), colour: getComputedStyle(dot).color }] : lines.map((text) => ({ text }));
    });
}

/** Names a picture after its figure, its hook and its title. @param {Element} picture */
function nameOf(picture) {
  const figure = /show-(\w+)/.exec(document.getElementById("app")?.className ?? "")?.[1];
  const hook = picture.closest("[data-inkling]:not(.toy)")?.getAttribute("data-inkling");
  const title = picture.matches(".chart") ? picture.querySelector("figcaption")?.textContent : "";
  const part = picture.matches(".wiring, .equations") ? picture.classList.item(picture.classList.length - 1) : "";
  return slug(["inkling", figure, hook, title, part]);
}

/**
 * Joins phrases as a file's name, in which no word comes twice.
 * @param {(string | null | undefined)[]} phrases
 */
export function slug(phrases) {
  const words = phrases.join(" ").normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return [...new Set(words)].slice(0, 8).join("-");
}

/** @param {string[]} names */
export function numberRepeats(names) {
  return names.map((name, i) => {
    const earlier = names.slice(0, i).filter((other) => other === name).length;
    return earlier > 0 ? `${name}-${earlier + 1}` : name;
  });
}
