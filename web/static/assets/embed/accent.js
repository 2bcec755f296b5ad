// Chooses the colour of text that stands on a figure's accent.

/** Above this relative luminance, black has more contrast than white. */
const middleLuminance = 0.179;

/**
 * Returns "black" or "white", whichever is easier to read on a CSS colour.
 * @param {string} colour
 */
export function textOn(colour) {
  // A canvas turns a colour in any notation into sRGB.
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((byte) => (byte / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > middleLuminance ? "black" : "white";
}
