import { t } from "./text.js";

/**
 * A cause that fits in a sentence for the player.
 * @param {unknown} error
 * @returns {string}
 */
export function describeError(error) {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "QuotaExceededError") return t("page-storage-full");
  if (error.name === "SecurityError") return t("page-storage-blocked");
  return error.message || error.name;
}
