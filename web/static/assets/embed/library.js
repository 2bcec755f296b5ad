// What inkling.js gives a page: the <inkling-figure> tag, and the API.

import "./figure.js";

export { open } from "../api/api.js";
