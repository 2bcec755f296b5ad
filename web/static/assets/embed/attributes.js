import { firstView } from "../hub/choice.js";
import { languageOf } from "../page/language.js";

/**
 * Returns a figure's attributes with `show` and `lang` filled in, so that nothing else needs a default for them.
 * The Go program reports a value that it does not know.
 * @param {Iterable<[string, string]>} given
 * @param {string} surroundings the language of the page or of the browser
 * @returns {Record<string, string>}
 */
export function completeAttributes(given, surroundings) {
  const attributes = Object.fromEntries(given);
  const show = attributes.show?.trim().toLowerCase() || firstView;
  return { ...attributes, show, lang: attributes.lang || languageOf(surroundings) };
}
