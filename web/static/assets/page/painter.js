// Paints a scene on a canvas, in the colours and the type that the style sheet gives to that.
// Go works the scene out, and web/scene/script.go says how it is written as numbers.

/** @typedef {{css: string, rgb: number}} Colour rgb is a pixel's first three bytes, as one number */

/** Returns the context of a canvas that is out of sight, and kept in memory rather than on the GPU. */
const newContext = () =>
  /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => void} */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height }); // which clears it
}

/** Nothing in it is #private: the bundle is in older syntax, which makes such members many times slower. */
export class Painter {
  context;
  style;
  /** @type {Map<string, Colour>} */
  colours = new Map();
  /** One for each image of the last scene. @type {{context: CanvasRenderingContext2D, data?: ImageData}[]} */
  sheets = [];
  bytes = new Uint8Array(0);

  // The script that is being painted.
  numbers = new Float32Array(0);
  /** @type {string[]} */
  words = [];
  at = 0;
  images = 0;
  families = ["", ""];
  look = { fill: "", fillAlpha: 0, stroke: "", strokeAlpha: 0 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
  }

  /** The size of the type, as a multiple of the usual. */
  get zoom() {
    return parseFloat(this.style.fontSize) / 16;
  }

  forgetTheme() {
    this.colours.clear();
  }

  /**
   * Returns the bytes into which Go is to copy a script's numbers.
   * @param {number} count
   */
  room(count) {
    if (this.bytes.length < 4 * count) this.bytes = new Uint8Array(8 * count);
    this.numbers = new Float32Array(this.bytes.buffer, 0, count);
    return this.bytes;
  }

  /**
   * Replaces the picture.
   * @param {string} words the script's, with a NUL between them
   * @param {number} width
   * @param {number} height
   * @param {number} scale the canvas's pixels to one of the scene's
   */
  paint(words, width, height, scale) {
    const context = this.context;
    resize(context.canvas, Math.round(width * scale), Math.round(height * scale));
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textBaseline: "middle" });
    this.families = [this.style.fontFamily, this.style.getPropertyValue("--serif")];
    this.look = { fill: "", fillAlpha: 0, stroke: "", strokeAlpha: 0 };
    this.words = words.split("\0");
    this.at = this.images = 0;
    const verbs = [this.setStyle, this.line, this.curve, this.rect, this.circle, this.text, this.image];
    while (this.at < this.numbers.length) verbs[this.next()].call(this);
    this.paintPath();
    this.sheets.length = this.images;
  }

  next() {
    return this.numbers[this.at++];
  }

  nextColour() {
    const name = this.words[this.next()];
    let colour = this.colours.get(name);
    if (!colour) {
      const probe = newContext(), css = name.startsWith("--") ? this.style.getPropertyValue(name) : name;
      probe.fillStyle = css;
      probe.fillRect(0, 0, 1, 1);
      colour = { css, rgb: new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0] & 0xffffff };
      this.colours.set(name, colour);
    }
    return colour;
  }

  /** Paints the outlines that have gathered, which all have one style. */
  paintPath() {
    const context = this.context, { fill, fillAlpha, stroke, strokeAlpha } = this.look;
    if (fillAlpha > 0) Object.assign(context, { fillStyle: fill, globalAlpha: fillAlpha }).fill();
    if (strokeAlpha > 0) Object.assign(context, { strokeStyle: stroke, globalAlpha: strokeAlpha }).stroke();
    context.beginPath();
  }

  setStyle() {
    this.paintPath();
    this.look = {
      fill: this.nextColour().css, fillAlpha: this.next(), stroke: this.nextColour().css, strokeAlpha: this.next(),
    };
    this.context.lineWidth = this.next();
    this.context.setLineDash(this.next() ? [4, 5] : []);
  }

  line() {
    for (let i = 0, count = this.next(); i < count; i++) this.context[i ? "lineTo" : "moveTo"](this.next(), this.next());
  }

  curve() {
    this.context.moveTo(this.next(), this.next());
    this.context.bezierCurveTo(this.next(), this.next(), this.next(), this.next(), this.next(), this.next());
  }

  rect() {
    this.context.roundRect(this.next(), this.next(), this.next(), this.next(), this.next() || 0);
  }

  circle() {
    const x = this.next(), y = this.next(), radius = this.next();
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  text() {
    this.paintPath();
    const context = this.context;
    const size = this.next(), weight = this.next() ? 600 : 400;
    context.font = `${weight} ${size.toFixed(1)}px ${this.families[this.next()]}`;
    context.textAlign = /** @type {const} */ (["left", "center", "right"])[this.next()];
    context.fillStyle = this.nextColour().css;
    context.globalAlpha = this.next();
    context.fillText(this.fit(this.words[this.next()], this.next()), this.next(), this.next());
  }

  /**
   * Cuts words short until they are no wider than a limit, if there is one.
   * @type {(words: string, limit: number) => string}
   */
  fit(words, limit) {
    const letters = [...words];
    while (limit > 0 && letters.length > 1 && this.context.measureText(words).width > limit) {
      letters.pop();
      words = `${letters.join("").trim()}…`;
    }
    return words;
  }

  image() {
    this.paintPath();
    const columns = this.next(), rows = this.next(), full = this.next();
    const above = this.nextColour().rgb, aboveAlpha = this.next(), below = this.nextColour().rgb, belowAlpha = this.next();
    const smooth = this.next(), x = this.next(), y = this.next(), width = this.next(), height = this.next();
    const values = this.numbers.subarray(this.at, (this.at += columns * rows));

    const sheet = (this.sheets[this.images++] ??= { context: newContext() });
    resize(sheet.context.canvas, columns, rows);
    if (sheet.data?.width !== columns || sheet.data.height !== rows) sheet.data = new ImageData(columns, rows);
    const pixels = new Uint32Array(sheet.data.data.buffer);
    for (let i = 0; i < values.length; i++) {
      const share = Math.min(Math.abs(values[i]) / full, 1);
      pixels[i] = values[i] < 0 ? below | (255 * belowAlpha * share) << 24 : above | (255 * aboveAlpha * share) << 24;
    }
    sheet.context.putImageData(sheet.data, 0, 0);

    const context = this.context;
    context.globalAlpha = 1;
    context.imageSmoothingEnabled = smooth > 0 || width * context.getTransform().a < 2 * columns;
    context.drawImage(sheet.context.canvas, x, y, width, height);
  }
}
