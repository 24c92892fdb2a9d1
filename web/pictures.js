// Diagrams on their way out: as a picture to save or share, or on a page to print.

import { describeError } from "./errors.js";
import { reportError, saveFile } from "./files.js";
import { withGesture } from "./gesture.js";
import { t } from "./text.js";

/** Pixels for each unit of the diagram. `src/platform/native/png.rs` has the same. */
const SCALE = 2;
const CAN_SHARE = navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] }) ?? false;

/** @type {HTMLIFrameElement | undefined} */
let printed;

/**
 * @param {string} name
 * @param {string} svg
 * @param {(file: File) => unknown} use
 * @returns {Promise<void>}
 */
async function withPng(name, svg, use) {
  try {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: SCALE * image.width, height: SCALE * image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    /** @type {Blob} */
    const blob = await new Promise((resolve, reject) => canvas.toBlob((it) => (it ? resolve(it) : reject(new Error(t("page-no-memory"))))));
    await use(new File([blob], name, { type: "image/png" }));
  } catch (error) {
    // The player has closed the list of apps.
    if (error instanceof Error && error.name === "AbortError") return;
    reportError(t("page-picture-failed", { cause: describeError(error) }));
  }
}

/**
 * @param {string} name
 * @param {string} svg
 * @returns {Promise<void>}
 */
export function savePng(name, svg) {
  return withPng(name, svg, (file) => saveFile(name, file));
}

/**
 * @param {string} name
 * @param {string} svg
 * @returns {Promise<void>}
 */
export function sharePng(name, svg) {
  return withPng(name, svg, (file) => withGesture(t("page-share"), () => navigator.share({ files: [file] })));
}

/** @returns {boolean} */
export function canShare() {
  return CAN_SHARE;
}

/**
 * @param {string} html a whole document
 * @returns {void}
 */
export function printPage(html) {
  // It stays until the next, since `print` may return before the pages are made.
  printed?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "unseen", tabIndex: -1, ariaHidden: "true" });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.srcdoc = html;
  frame.addEventListener("load", () => frame.contentWindow?.print());
  printed = document.body.appendChild(frame);
}
