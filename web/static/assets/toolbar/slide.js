// Lays out an image file: a picture on the theme's background, with its legend below.

import { paintElement } from "./paint.js";

/** @import { Picture } from "./pictures.js" */

/** Safari makes no canvas of more pixels than this. */
const largestArea = 4096 * 4096;

/**
 * @param {Picture} picture
 * @param {number} width of the image, in pixels
 * @param {number} leastScale the fewest of its pixels to a CSS pixel, which can make it wider
 * @returns {HTMLCanvasElement}
 */
export function paintSlide(picture, width, leastScale) {
  if (!picture.element.matches(".charts .chart")) return paintAsLaidOut(picture, width, leastScale);

  // A run's curves take any shape, so they get the shape and the type of a slide, whatever their column has.
  const chart = /** @type {HTMLElement} */ (picture.element);
  const height = chart.offsetHeight;
  Object.assign(chart.style, { width: `${2.2 * height}px`, fontSize: `${height / 16}px` });
  try {
    return paintAsLaidOut(picture, width, leastScale);
  } finally {
    chart.removeAttribute("style");
  }
}

/** @type {typeof paintSlide} */
function paintAsLaidOut({ element, legend }, width, leastScale) {
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const theme = getComputedStyle(document.body);
  const box = boundsOf(element);

  // The legend's type keeps in proportion to the picture, within limits. Lengths are in CSS pixels.
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const size = Math.min(Math.max(box.width / 55, 0.6 * rem), rem);
  const [margin, leading, font] = [1.5 * size, 1.5 * size, `${size}px ${theme.fontFamily}`];
  context.font = font;
  const lines = legend.flatMap(({ text, colour }) => {
    const indent = colour ? leading : 0;
    return wrap(text, box.width - indent, (line) => context.measureText(line).width)
      .map((line, i) => ({ line, indent, colour: i === 0 && colour }));
  });
  const across = box.width + 2 * margin;
  const down = box.height + 2 * margin + (lines.length && size + lines.length * leading);

  const scale = Math.min(Math.max(width / across, leastScale), Math.sqrt(largestArea / across / down));
  Object.assign(canvas, { width: Math.round(across * scale), height: Math.round(down * scale) });
  context.fillStyle = theme.getPropertyValue("--card");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, scale * (margin - box.x), scale * (margin - box.y));
  paintElement(context, element);

  Object.assign(context, { font, textBaseline: "middle" });
  for (const [i, { line, indent, colour }] of lines.entries()) {
    const y = box.bottom + size + (i + 0.5) * leading;
    context.fillStyle = theme.getPropertyValue("--quiet");
    context.fillText(line, box.x + indent, y);
    if (!colour) continue;
    context.fillStyle = colour;
    context.beginPath();
    context.arc(box.x + 0.4 * size, y, 0.4 * size, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas;
}

/** Returns the part of an element's box that its contents take up. @param {Element} element */
function boundsOf(element) {
  const box = element.getBoundingClientRect();
  const parts = [...element.querySelectorAll("*")].map((part) => part.getBoundingClientRect()).filter((part) => part.width);
  if (parts.length === 0) return box;
  const left = Math.max(box.left, Math.min(...parts.map((part) => part.left)));
  const right = Math.min(box.right, Math.max(...parts.map((part) => part.right)));
  return new DOMRect(left, box.top, right - left, box.height);
}

/**
 * Breaks text into lines, at spaces and between Chinese characters.
 * @param {string} text
 * @param {number} width
 * @param {(line: string) => number} measure
 */
export function wrap(text, width, measure) {
  const lines = [""];
  for (const word of text.split(/(?<=\s)|(?=\p{Script=Han})/u)) {
    const line = lines[lines.length - 1];
    if (line && measure((line + word).trimEnd()) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}
