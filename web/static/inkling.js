export { open } from "./assets/library.js";
