export * from "./tafl_worker.js";
export { default } from "./tafl_worker.js";
