// All that the game's wasm imports from the page. `src/platform/web/bindings.rs` is its other half.

export { addSound, hasSound, playSound } from "./audio.js";
export { nextCommand } from "./commands.js";
export { showState } from "./controls.js";
export { fail, reveal } from "./curtain.js";
export { prefersReducedMotion, safeArea } from "./device.js";
export { describeError } from "./errors.js";
export { copyText, linkTo, nextArrival, nextReport, pasteText, pickFile, saveFile, takeCopied } from "./files.js";
export { asset, fetchText, serverUrl } from "./loading.js";
export { callServer } from "./network.js";
export { askToPersist, isPersistent } from "./persistence.js";
export { cancelSearch, searchResult, startSearch } from "./search.js";
export { readRecord, readRecords, recordKeys, removeRecord, renameRecord, saveRecord, takeUnfinishedChanges } from "./storage.js";
export { onWake } from "./wake.js";

/** @returns {boolean} whether a test has asked to see the game's state */
export function isProbed() {
  return "tablutProbe" in globalThis;
}

/**
 * @param {string} snapshot in JSON
 * @returns {void}
 */
export function report(snapshot) {
  Object.assign(globalThis, { tablutProbe: JSON.parse(snapshot) });
}
