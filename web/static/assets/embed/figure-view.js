// The document of one figure, whether it is in a tag's frame or in a bare one.

import { photos } from "../page/photo.js";
import { runView, translateFirstScreen, withProgress } from "../page/view.js";

/** @import { Service } from "../hub/channel.js" */

/**
 * Applies a figure's theme and accent. The Go program reports bad values.
 * @param {Record<string, string>} attributes
 */
function dress({ theme = "", accent = "" }) {
  const dark = /** @type {HTMLLinkElement} */ (document.getElementById("dark"));
  dark.media = /^\s*dark\s*$/i.test(theme) ? "all" : /^\s*light\s*$/i.test(theme) ? "not all" : "(prefers-color-scheme: dark)";
  const root = document.documentElement;
  root.style.setProperty("--chosen", CSS.supports("color", accent) ? accent : "");
  root.classList.toggle("accented", CSS.supports("color", accent));
  dispatchEvent(new Event("theme"));
}

/**
 * @param {Service} session
 * @param {(name: string, onProgress: import("../hub/files.js").OnProgress) => Promise<WebAssembly.Module>} compile gets a program that has at least what the named one has
 * @param {Promise<unknown>} [near] holds back the downloads
 */
export async function runFigure(session, compile, near) {
  const { value: state } = await session({ op: "begin" });
  const { attributes } = state.spec, draws = (attributes.show ?? "draw") === "draw";
  dress(attributes);
  if (/^zh/i.test(attributes.lang)) translateFirstScreen(session).catch(() => {});
  photos.files = state.photo ?? photos.files;
  photos.keep = (files) => session({ op: "keepPhoto", value: files });
  // The HTML holds a draw figure, whose pad takes ink from now on.
  if (!draws) Object.assign(/** @type {HTMLElement} */ (document.getElementById("app")), { className: "settling", textContent: "" });
  document.body.classList.add("dressed");
  new ResizeObserver(() => session({ op: "resize", value: Math.ceil(document.body.getBoundingClientRect().height) })).observe(document.body);

  await near;
  /** @type {Service} */
  const hub = (request, emit) =>
    session(request, (name, event) => {
      if (name === "spec") dress(event.value.attributes);
      emit?.(name, event);
    });
  const message = await runView(withProgress((onProgress) => compile(draws ? "app" : "lab", onProgress)), hub, "figure", state);
  session({ op: "announce", value: { name: "error", detail: { message, retry: true } } });
}
