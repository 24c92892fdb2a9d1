// All that the game's wasm imports from the page. `src/platform/web/bindings.rs` is its other half.

export { addSound, hasSound, playSound } from "./audio.js";
export { fetchPicture } from "./decoder.js";
export { prefersReducedMotion, safeArea, stageSize } from "./device.js";
export { describeError } from "./errors.js";
export { copyText, linkTo, nextFile, nextFileError, pasteText, pickFile, saveFile, takeCopied } from "./files.js";
export { pageLanguage, showLanguage, systemLanguages } from "./text.js";
export { canShare, printPage, savePng, sharePng } from "./pictures.js";
export { nextHistoryEvent, showAddresses } from "./history.js";
export { fail, hideLoadingScreen } from "./loading-screen.js";
export { asset, fetchAsset, fetchText, serverUrl } from "./loading.js";
export { guardFields, nextAction, updateMirror } from "./mirror.js";
export { nextTypedText } from "./move-field.js";
export { holdOffer } from "./offline.js";
export { askToPersist, isPersistent } from "./persistence.js";
export { cancelSearch, searchResult, startSearch } from "./search.js";
export { closeSocket, openSocket, sendOnSocket } from "./socket.js";
export { readRecord, readRecords, recordKeys, removeRecord, renameRecord, saveRecord, takeUnfinishedChanges } from "./storage.js";
export { showTurns } from "./turns.js";
export { onWake, setAlarm, wakeSoon } from "./wake.js";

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
