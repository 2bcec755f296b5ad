// embed.html: one figure in a bare frame, with its attributes in the address. It
// posts its events to the page around it, and listens to nothing.

import { runFigure } from "./figure-view.js";
import { program } from "../hub/programs.js";
import { Session } from "./session.js";

/** @type {(name: string, detail: unknown) => void} */
const fire = (name, detail) => parent.postMessage({ type: `inkling-${name}`, detail }, "*");

const session = new Session(fire);
session.configure({ lang: /^zh/i.test(navigator.language) ? "zh" : "en", ...Object.fromEntries(new URLSearchParams(location.search)) });

const near = new Promise((resolve) => {
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && resolve(true)).observe(document.body);
});

/** @type {import("../hub/channel.js").Service} */
async function serve(request, emit) {
  if (request.op !== "resize") return session.serve(request, emit);
  fire("resize", { height: request.value });
  return {};
}

runFigure(serve, program, near);
