// What covers the game while it loads, and after it has stopped.

import { element } from "./dom.js";
import { t } from "./text.js";

const screen = element("loading-screen", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);

reload.addEventListener("click", () => location.reload());

/** @type {(value: void) => void} */
let onHidden;
/** Resolves once there is a board to play on. */
export const loadingScreenHidden = new Promise((resolve) => (onHidden = resolve));

/**
 * @param {number} share of the download, from 0 to 1
 * @returns {void}
 */
export function showProgress(share) {
  progress.value = share;
  message.textContent = share < 1 ? t("page-loading-percent", { percent: Math.floor(100 * share) }) : t("page-setting-up");
}

/** @returns {void} */
export function hideLoadingScreen() {
  if (!message.isConnected) return;
  screen.hidden = true;
  element("move-panel", HTMLElement).hidden = false;
  onHidden();
}

/**
 * Only the first failure is shown, since the others follow from it.
 * @param {string} text
 * @returns {void}
 */
export function fail(text) {
  // Downloads that are still running must not write over it.
  message.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: text }));
  [progress.hidden, reload.hidden, screen.hidden] = [true, false, false];
}
