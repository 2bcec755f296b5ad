// Turns the URLs that a user gives into files. They are fetched by the page and not by
// the hub, which may be in a frame, so that a URL means what it would to the page.

import { fetchBlob } from "./fetch.js";
import { largestModel, shipped } from "./hub.js";
import { route } from "./service.js";

/** In megabytes. */
const largestDataFile = 1024;

/** @param {import("../protocol.js").Location} location */
const fetchData = async ({ url, name }) => new File([await fetchBlob(url, { megabytes: largestDataFile })], name);

/**
 * Lets a hub load models and data by URL.
 * @param {import("./service.js").Service} hub
 */
export function withURLs(hub) {
  return route({
    async load({ value }, emit) {
      let { source } = value;
      if (typeof source === "string" && !shipped.includes(source)) {
        source = await fetchBlob(source, { megabytes: largestModel });
      }
      return hub({ op: "load", value: { ...value, source } }, emit);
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
