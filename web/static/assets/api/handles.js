// The names by which the hub knows the API's objects and jobs.

import { hub } from "../hub/connection.js";

/** Releases the model or data of an object that nothing refers to. @type {FinalizationRegistry<string>} */
export const unused = new FinalizationRegistry((model) => hub({ op: "release", value: { model } }));

let jobs = 0;

export const newJob = () => `api-${++jobs}`;
