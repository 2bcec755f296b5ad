export { open } from "./assets/api.js";
