export { open } from "./assets/embed/library.js";
