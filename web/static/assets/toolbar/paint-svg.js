// Paints the shapes of an <svg> on a canvas, with the styles that the page gives them. As an image,
// the SVG would have neither the page's style sheets nor, under the security policy, any of its own.

/** @typedef {CanvasRenderingContext2D} Context */

/** @param {CSSStyleDeclaration} style */
export const fontOf = (style) => `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

/**
 * @param {Context} context in the window's coordinates
 * @param {SVGSVGElement} svg
 */
export function paintSVG(context, svg) {
  const { x, y, width, height } = svg.getBoundingClientRect();
  for (const shape of svg.querySelectorAll("line, circle, path, text")) {
    const style = getComputedStyle(shape);
    const matrix = /** @type {SVGGraphicsElement} */ (shape).getScreenCTM();
    if (!matrix) continue;
    context.save();
    if (shape.closest("svg")?.getAttribute("overflow") === "hidden") { // an inner <svg> fills the outer one
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
    }
    context.globalAlpha *= Number(style.opacity);
    if (shape instanceof SVGTextElement) paintLabel(context, shape, style, matrix);
    else paintOutline(context, shape, style, matrix);
    context.restore();
  }
}

/**
 * Fills or strokes, unless the style has no paint for that.
 * @param {Context} context
 * @param {CSSStyleDeclaration} style
 * @param {"fill" | "stroke"} way
 * @param {() => void} paint
 */
function withPaint(context, style, way, paint) {
  if (style[way] === "none") return;
  context.save();
  context[`${way}Style`] = /^currentcolor$/i.test(style[way]) ? style.color : style[way];
  context.globalAlpha *= Number(style[`${way}Opacity`]);
  paint();
  context.restore();
}

/** @type {(context: Context, label: SVGTextElement, style: CSSStyleDeclaration, matrix: DOMMatrix) => void} */
function paintLabel(context, label, style, { a, b, c, d, e, f }) {
  if (label.getNumberOfChars() === 0) return;
  const { x, y } = label.getStartPositionOfChar(0);
  const [text, width] = [label.textContent ?? "", label.getComputedTextLength()];
  context.transform(a, b, c, d, e, f);
  Object.assign(context, { font: fontOf(style), textBaseline: "alphabetic", lineJoin: "round" });
  context.lineWidth = parseFloat(style.strokeWidth);
  withPaint(context, style, "stroke", () => context.strokeText(text, x, y, width)); // a halo
  withPaint(context, style, "fill", () => context.fillText(text, x, y, width));
}

/** @type {(context: Context, shape: Element, style: CSSStyleDeclaration, matrix: DOMMatrix) => void} */
function paintOutline(context, shape, style, matrix) {
  const path = new Path2D();
  path.addPath(pathOf(shape), matrix);
  const zoom = style.vectorEffect === "non-scaling-stroke" ? 1 : matrix.a;
  const thickness = zoom * parseFloat(style.strokeWidth);
  Object.assign(context, { lineWidth: thickness, lineCap: style.strokeLinecap, lineJoin: style.strokeLinejoin });
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map((dash) => zoom * Number(dash)) ?? []);
  withPaint(context, style, "fill", () => context.fill(path));
  if (thickness > 0) withPaint(context, style, "stroke", () => context.stroke(path));
}

/** @param {Element} shape */
function pathOf(shape) {
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape instanceof SVGLineElement) {
    path.moveTo(shape.x1.baseVal.value, shape.y1.baseVal.value);
    path.lineTo(shape.x2.baseVal.value, shape.y2.baseVal.value);
  } else if (shape instanceof SVGCircleElement) {
    path.arc(shape.cx.baseVal.value, shape.cy.baseVal.value, shape.r.baseVal.value, 0, 2 * Math.PI);
  }
  return path;
}
