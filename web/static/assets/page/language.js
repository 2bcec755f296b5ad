// Translates what is on screen before a Go program is. Package web/words translates the rest.

/** @import { Message } from "../protocol.js" */

/** @type {{phrases: Record<string, string>, messages: Record<string, string>}} */
let catalogue = { phrases: {}, messages: {} };

/**
 * Returns which of Inkling's languages serves a language tag, such as "zh-TW".
 * @param {string} tag
 */
export const languageOf = (tag) => (/^\s*zh/i.test(tag) ? "zh" : "en");

/**
 * Translates the first screen, which is English HTML.
 * @param {import("../hub/service.js").Service} hub
 * @param {string} language
 */
export async function translateFirstScreen(hub, language) {
  if (language === "en") return;
  try {
    const { bytes } = await hub({ op: "asset", value: `${language}.json` });
    catalogue = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return; // the program tries again, and reports it
  }
  const { phrases } = catalogue;
  document.documentElement.lang = "zh-Hans";
  /** @type {HTMLElement} */ (document.getElementById("downloading")).ariaLabel = phrases.Progress;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    if (Object.hasOwn(phrases, text.data)) text.data = phrases[text.data];
  }
}

/**
 * Words an error by its code. In a translation, %s is the next argument and %[2]s is the second.
 * @param {Message} error
 * @param {Record<string, string>} [messages]
 * @returns {string}
 */
export function translateError({ message, code = "", args = [] }, messages = catalogue.messages) {
  if (!Object.hasOwn(messages, code)) return message;
  let next = 0;
  return messages[code].replace(/%(?:\[(\d+)\])?s/g, (_, position) => {
    if (position) next = position - 1;
    const arg = args[next++];
    return arg ? translateError(arg, messages) : "";
  });
}
