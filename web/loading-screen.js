// What covers the game while it loads, and after it has stopped.

import { element } from "./dom.js";
import { t } from "./text.js";

const screen = element("loading-screen", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);

reload.addEventListener("click", () => location.reload());

/** The width of the loading board's picture, in squares. */
const PICTURE_SQUARES = 10.4;
/** @type {Float32Array | undefined} */
let earlyTap;

const board = element("loading-board", HTMLElement);
board.addEventListener("pointerdown", ({ clientX, clientY }) => {
  const { left, top, width } = board.getBoundingClientRect();
  const [right, down] = [clientX - left, clientY - top].map((offset) => Math.round((offset / width - 0.5) * PICTURE_SQUARES));
  const ring = element("early-tap", HTMLElement);
  [ring.style.left, ring.style.top] = [right, down].map((squares) => `${50 + (100 * squares) / PICTURE_SQUARES}%`);
  ring.hidden = Math.max(Math.abs(right), Math.abs(down)) > 4;
  earlyTap = Float32Array.of(right, -down);
});

/** @type {(value: void) => void} */
let onHidden;
/** Resolves once there is a board to play on. */
export const loadingScreenHidden = new Promise((resolve) => (onHidden = resolve));

/** Each repaint takes time from the start itself. */
const PROGRESS_INTERVAL_MS = 250;
/** @type {number | undefined} */
let shareToShow;

/**
 * @param {number} share of the download, from 0 to 1
 * @returns {void}
 */
export function showProgress(share) {
  if (shareToShow === undefined) setTimeout(paintProgress, PROGRESS_INTERVAL_MS);
  shareToShow = share;
}

/** @returns {void} */
function paintProgress() {
  const share = shareToShow ?? 0;
  shareToShow = undefined;
  progress.value = share;
  message.textContent = share < 1 ? t("page-loading-percent", { percent: Math.floor(100 * share) }) : t("page-setting-up");
}

/** @returns {Float32Array | undefined} the last tap on its board, in squares to the right of the middle and above it */
export function hideLoadingScreen() {
  if (!message.isConnected) return undefined;
  screen.hidden = true;
  element("move-panel", HTMLElement).hidden = false;
  onHidden();
  return earlyTap;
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
