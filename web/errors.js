import { t } from "./text.js";

/** @type {Record<string, string>} */
const PLAIN_WORDS = {
  QuotaExceededError: t("page-storage-full"),
  SecurityError: t("page-storage-blocked"),
};

/**
 * A cause that fits in a sentence for the player.
 * @param {unknown} error
 * @returns {string}
 */
export function describeError(error) {
  if (!(error instanceof Error)) return String(error);
  return PLAIN_WORDS[error.name] ?? (error.message || error.name);
}
