import { MESSAGES } from "./built.js";

/**
 * A message of `page.ftl`.
 * @param {string} key
 * @param {Record<string, string | number>} [variables]
 * @returns {string}
 */
export function t(key, variables = {}) {
  return MESSAGES[key].replace(/\{\$(\w+)\}/g, (_, name) => String(variables[name]));
}
