// embed.html: one figure in a bare frame, with its attributes in the address. It
// posts its events to the page around it, and listens to nothing.

import { hub } from "../hub/connection.js";
import { program } from "../hub/programs.js";
import { route } from "../hub/service.js";
import { completeAttributes } from "./attributes.js";
import { runFigure } from "./figure-view.js";
import { Group } from "./group.js";
import { Session } from "./session.js";

/** @type {(name: string, detail: unknown) => void} */
const fire = (name, detail) => parent.postMessage({ type: `inkling-${name}`, detail }, "*");

const session = new Session(new Group(hub), document.body, fire);
// Some hosts drop the query as they redirect. No host sees the fragment.
const query = location.search || location.hash.slice(1);
session.configure(completeAttributes(new URLSearchParams(query), navigator.language));
addEventListener("hashchange", () => location.search || location.reload());

const near = new Promise((resolve) => {
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && resolve(true));
  observer.observe(document.body);
});

const serve = route({
  async resize({ value: height }) {
    fire("resize", { height });
    return {};
  },
  async cover({ value: covering }) {
    fire("cover", { covering });
    return {};
  },
}, session.serve);

runFigure(serve, program, near);
