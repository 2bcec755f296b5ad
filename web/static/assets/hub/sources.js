// Turns the URLs that a user gives into files. They are fetched by the page and not by
// the hub, which may be in a frame, so that a URL means what it would to the page.

import { connect } from "./channel.js";
import { fetchBlob, fileName } from "./fetch.js";
import { largestModel, shipped } from "./opening.js";
import { greeter, route } from "./service.js";

/** @import { Emit, Service } from "./service.js" */

/** In megabytes. */
const largestDataFile = 1024;

/** @param {import("../protocol.js").Location} location */
const fetchData = async ({ url, name }) => new File([await fetchBlob(url, { megabytes: largestDataFile })], name);

/**
 * Downloads one of a model's files.
 * @param {URL | string} url
 * @param {Emit} [emit]
 */
export async function fetchModelFile(url, emit) {
  /** @type {import("./fetch.js").OnProgress} */
  const onProgress = (done, total) => emit?.("download", { value: { done, total } });
  return new File([await fetchBlob(url, { megabytes: largestModel, onProgress })], fileName(url));
}

/**
 * Returns a service that downloads files from a model's folder, and from nowhere else.
 * They get the model's query too, which may be what a host needs to send a file.
 * @param {URL} model
 * @param {Emit} [emit]
 */
const neighboursOf = (model, emit) => route({
  async beside({ value: { name } }) {
    const file = await fetchModelFile(new URL(encodeURIComponent(name) + model.search, model), emit);
    return { bytes: new Uint8Array(await file.arrayBuffer()) };
  },
}, greeter);

/**
 * Lets a hub load models and data by URL.
 * @param {Service} hub
 */
export function withURLs(hub) {
  return route({
    async load({ value }, emit) {
      const { source } = value;
      if (typeof source !== "string" || shipped.includes(source)) return hub({ op: "load", value }, emit);
      emit?.("named", { value: fileName(source) });
      const loaded = { ...value, source: await fetchModelFile(source, emit) };
      const url = new URL(source, document.baseURI);
      if (!url.protocol.startsWith("http")) return hub({ op: "load", value: loaded }, emit); // it has no folder
      const { port1, port2 } = new MessageChannel();
      connect(port1, neighboursOf(url, emit));
      return hub({ op: "load", value: loaded, port: port2 }, emit).finally(() => port1.close());
    },
    async loadData({ value }, emit) {
      let { source } = value;
      if (typeof source === "string") {
        const { value: locations } = await hub({ op: "expand", value: { urls: source.trim().split(/\s+/) } });
        source = await Promise.all(locations.map(fetchData));
      }
      return hub({ op: "loadData", value: { ...value, source } }, emit);
    },
  }, hub);
}
