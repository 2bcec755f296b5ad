// Paints a part of the page on a canvas, at any scale, where the browser has laid it out. It knows
// what pictures are made of: boxes, text, canvases and SVG. The context is in the window's coordinates.

import { fontOf, paintSVG } from "./paint-svg.js";

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @param {Context} context
 * @param {Element} element
 */
export function paintElement(context, element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden" || element.matches(".unseen, input, select")) return;
  const box = element.getBoundingClientRect();
  context.save();
  context.globalAlpha *= Number(style.opacity);
  paintBox(context, box, style);
  if (element instanceof SVGSVGElement) {
    paintSVG(context, element);
  } else if (element instanceof HTMLCanvasElement) {
    paintCanvas(context, element, box, style);
  } else {
    if (style.overflowX !== "visible") context.clip(outlineOf(box, style));
    paintBullet(context, element, box);
    for (const child of element.childNodes) {
      if (child instanceof Element) paintElement(context, child);
      if (child instanceof Text) paintText(context, child, style);
    }
  }
  context.restore();
}

/** @type {(box: DOMRect, style: CSSStyleDeclaration) => Path2D} */
function outlineOf({ x, y, width, height }, style) {
  const radius = style.borderTopLeftRadius;
  const path = new Path2D();
  path.roundRect(x, y, width, height, (parseFloat(radius) || 0) * (radius.endsWith("%") ? width / 100 : 1));
  return path;
}

/** @type {(context: Context, box: DOMRect, style: CSSStyleDeclaration) => void} */
function paintBox(context, box, style) {
  const outline = outlineOf(box, style);
  context.fillStyle = style.backgroundColor;
  context.fill(outline);

  // Each side of the border is the part of the outline that lies near that side.
  const { x, y, width, height } = box;
  const reach = 1 + Math.min(parseFloat(style.borderTopLeftRadius) || 0, width / 2, height / 2);
  /** @type {Record<string, [number, number, number, number]>} */
  const sides = {
    top: [x, y, width, reach],
    bottom: [x, y + height - reach, width, reach],
    left: [x, y, reach, height],
    right: [x + width - reach, y, reach, height],
  };
  for (const [side, strip] of Object.entries(sides)) {
    const thickness = parseFloat(style.getPropertyValue(`border-${side}-width`));
    if (!thickness) continue;
    context.save();
    context.beginPath();
    context.rect(...strip);
    context.clip();
    context.clip(outline);
    Object.assign(context, { lineWidth: 2 * thickness, strokeStyle: style.getPropertyValue(`border-${side}-color`) });
    context.stroke(outline);
    context.restore();
  }
}

/**
 * Paints the text of a ::before, such as the coloured dot of a table's row.
 * @type {(context: Context, element: Element, box: DOMRect) => void}
 */
function paintBullet(context, element, box) {
  const style = getComputedStyle(element, "::before");
  const text = /^"(.+)"$/.exec(style.content)?.[1];
  if (!text) return;
  Object.assign(context, { font: fontOf(style), fillStyle: style.color, textBaseline: "middle" });
  context.fillText(text, box.x, box.y + box.height / 2);
}

/** @type {(context: Context, text: Text, style: CSSStyleDeclaration) => void} */
function paintText(context, text, style) {
  Object.assign(context, { font: fontOf(style), fillStyle: style.color, textBaseline: "alphabetic" });
  const range = new Range();
  // Each word is painted where it is, and each Chinese character, so lines break as they do on the page.
  for (const { 0: word, index } of text.data.matchAll(/\p{Script=Han}|[^\s\p{Script=Han}-]+-?|-/gu)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    const ascent = context.measureText(word).fontBoundingBoxAscent;
    if (style.writingMode === "horizontal-tb") {
      context.fillText(word, x, y + ascent, width);
    } else {
      context.save();
      context.transform(0, 1, -1, 0, x + width, y);
      context.fillText(word, 0, ascent, height);
      context.restore();
    }
  }
}

/**
 * A scene's canvas repaints itself at any density (web/ui/canvas). Any other is a bitmap whose pixels are data.
 * @param {Context} context
 * @param {HTMLCanvasElement} canvas
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function paintCanvas(context, canvas, box, style) {
  context.filter = style.filter;
  if (canvas.matches(".discs > *")) return paintDiscs(context, canvas, box);
  canvas.dispatchEvent(new CustomEvent("repaint", { detail: context.getTransform().a }));
  context.imageSmoothingEnabled = style.imageRendering !== "pixelated";
  context.clip(outlineOf(box, style));
  if (canvas.width > 0 && canvas.height > 0) context.drawImage(canvas, box.x, box.y, box.width, box.height);
  canvas.dispatchEvent(new CustomEvent("repaint", { detail: devicePixelRatio }));
}

/**
 * Paints a mosaic's discs afresh, each in the colour at its centre.
 * @type {(context: Context, canvas: HTMLCanvasElement, box: DOMRect) => void}
 */
function paintDiscs(context, canvas, box) {
  const side = Number(canvas.dataset.discSide);
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const zoom = box.width / canvas.width;
  for (let y = side / 2; y < canvas.height; y += side) {
    for (let x = side / 2; x < canvas.width; x += side) {
      const at = 4 * (y * canvas.width + x);
      const [red, green, blue, alpha] = pixels.slice(at, at + 4);
      context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
      context.beginPath();
      context.arc(box.x + x * zoom, box.y + y * zoom, 0.43 * side * zoom, 0, 2 * Math.PI);
      context.fill();
    }
  }
}
