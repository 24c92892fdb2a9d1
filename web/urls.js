import { FILES } from "./built.js";

/**
 * @param {string} name a file's plain name
 * @returns {URL} its address in this build
 */
export function urlOf(name) {
  return new URL(`../${FILES[name].url}`, import.meta.url);
}
