// A browser may clear a site's storage unless it has promised not to. Safari does after seven days unused.

import { wake } from "./wake.js";

let isPromised = false;

/**
 * @param {Promise<boolean> | undefined} answer nothing outside a secure context
 * @returns {void}
 */
function note(answer) {
  answer?.then((promised) => (isPromised ||= promised)).then(wake, () => {});
}

note(navigator.storage?.persisted?.());

/** @returns {void} */
export function askToPersist() {
  if (!isPromised) note(navigator.storage?.persist?.());
}

/** @returns {boolean} */
export function isPersistent() {
  return isPromised;
}
