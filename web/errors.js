/** @type {Record<string, string>} */
const PLAIN_WORDS = {
  QuotaExceededError: "the browser’s storage is full",
  SecurityError: "the browser blocks it",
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
