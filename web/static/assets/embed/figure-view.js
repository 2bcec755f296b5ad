// The document of one figure, whether it is in a tag's frame or in a bare one.

import { firstView } from "../hub/choice.js";
import { languageOf, translateFirstScreen } from "../page/language.js";
import { textOn } from "./accent.js";
import { photos } from "../page/photo.js";
import { runView, withProgress } from "../page/view.js";

/** @import { Service } from "../hub/service.js" */

/** The media for which each theme has the dark styles. */
const darkWhen = new Map([["dark", "all"], ["light", "not all"]]);

/**
 * Applies a figure's theme and accent. The Go program reports bad values.
 * @param {Record<string, string>} attributes
 */
function dress({ theme = "", accent = "" }) {
  const dark = /** @type {HTMLLinkElement} */ (document.getElementById("dark"));
  dark.media = darkWhen.get(theme.trim().toLowerCase()) ?? "(prefers-color-scheme: dark)";
  const root = document.documentElement;
  root.style.setProperty("--chosen", CSS.supports("color", accent) ? accent : "");
  if (accent) root.style.setProperty("--on-chosen", textOn(accent));
  root.classList.toggle("accented", CSS.supports("color", accent));
  dispatchEvent(new Event("theme"));
}

/**
 * @param {Service} session
 * @param {(name: string, onProgress: import("../hub/fetch.js").OnProgress) => Promise<WebAssembly.Module>} compile
 * @param {Promise<unknown>} [near] holds back the downloads
 */
export async function runFigure(session, compile, near) {
  const { start, program, photos: kept } = (await session({ op: "begin" })).value;
  const { attributes } = start.spec;
  dress(attributes);
  translateFirstScreen(session, languageOf(attributes.lang));
  photos.files = kept ?? photos.files;
  photos.keep = (files) => session({ op: "keepPhoto", value: files });
  // The HTML holds a draw figure, whose pad takes ink from now on.
  if (attributes.show !== firstView) {
    Object.assign(/** @type {HTMLElement} */ (document.getElementById("app")), { className: "settling", textContent: "" });
  }
  document.body.classList.add("dressed");
  const tellHeight = () => {
    if (document.documentElement.matches(".presenting")) return; // its place in the page keeps its size
    session({ op: "resize", value: Math.ceil(document.body.getBoundingClientRect().height) });
  };
  new ResizeObserver(tellHeight).observe(document.body);

  await near;
  /** @type {Service} */
  const hub = (request, emit) =>
    session(request, (...emitted) => {
      const [name, event] = emitted;
      if (name === "spec") dress(event.value.attributes);
      emit?.(...emitted);
    });
  const failure = await runView(withProgress((onProgress) => compile(program, onProgress)), hub, "figure", start);
  session({ op: "end" });
  session({ op: "announce", value: { name: "error", detail: { ...failure, retry: true } } });
}
