// What covers the game while it loads, and after it has stopped.

import { element } from "./dom.js";

const curtain = element("curtain", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);

reload.addEventListener("click", () => location.reload());

/** @type {(value: void) => void} */
let onReveal;
/** Resolves once there is a board to play on. */
export const revealed = new Promise((resolve) => (onReveal = resolve));

/**
 * @param {number} share of the download, from 0 to 1
 * @returns {void}
 */
export function showProgress(share) {
  progress.value = share;
  message.textContent = share < 1 ? `Loading… ${Math.floor(100 * share)}%` : "Setting up the board…";
}

/** @returns {void} */
export function reveal() {
  if (!message.isConnected) return;
  curtain.hidden = true;
  element("controls", HTMLElement).hidden = false;
  onReveal();
}

/**
 * Only the first failure is shown, since the others follow from it.
 * @param {string} text
 * @returns {void}
 */
export function fail(text) {
  // Downloads that are still running must not write over it.
  message.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: text }));
  [progress.hidden, reload.hidden, curtain.hidden] = [true, false, false];
}
