// Games on their way in and out: file dialogs, drops, the clipboard and the page's address.

import { element } from "./dom.js";
import { describeError } from "./errors.js";
import { withGesture } from "./gesture.js";
import { t } from "./text.js";
import { wake } from "./wake.js";

/** One byte past a backup's limit, which is enough for the game to refuse a larger file. */
const MOST_BYTES = 2 ** 26 + 1;

/** @type {Uint8Array[]} */
const files = [];
/** @type {string[]} */
const errors = [];
let hasCopied = false;
const fileInput = element("file", HTMLInputElement);

/**
 * @param {Blob | string | null | undefined} source
 * @returns {Promise<void>}
 */
async function receive(source) {
  if (source === null || source === undefined) return;
  try {
    files.push(new Uint8Array(await new Blob([source]).slice(0, MOST_BYTES).arrayBuffer()));
  } catch (error) {
    errors.push(t("page-read-failed", { cause: describeError(error) }));
  }
  wake();
}

fileInput.addEventListener("change", () => receive(fileInput.files?.[0]));
addEventListener("hashchange", wake);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain"));
});
addEventListener("paste", ({ target, clipboardData }) => {
  if (!(target instanceof HTMLInputElement)) receive(clipboardData?.files[0] ?? clipboardData?.getData("text/plain"));
});

/** @returns {Uint8Array | undefined} */
export function nextFile() {
  if (!location.hash.startsWith("#tafl=")) return files.shift();
  // The link leaves the address only as the game takes it, so a reload neither loses nor repeats it.
  const link = new TextEncoder().encode(location.hash);
  history.replaceState(history.state, "", linkTo(""));
  return link;
}

/**
 * @param {string} text a sentence for the player
 * @returns {void}
 */
export function reportError(text) {
  errors.push(text);
  wake();
}

/** @returns {string | undefined} */
export function nextFileError() {
  return errors.shift();
}

/** @returns {boolean} whether something has been copied since this was last asked */
export function takeCopied() {
  const answer = hasCopied;
  hasCopied = false;
  return answer;
}

/** @returns {Promise<void>} */
export function pickFile() {
  // Otherwise choosing the same file again would be no change.
  fileInput.value = "";
  // Unlike `click`, it says when it is refused.
  return withGesture(t("page-choose-file"), async () => fileInput.showPicker());
}

/**
 * @param {string} name
 * @param {string | Blob} content
 * @returns {void}
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The clipboard needs a secure context and may be refused, so a plain prompt stands in for it.

/** @returns {Promise<void>} */
export async function pasteText() {
  try {
    await receive(await withGesture(t("page-paste"), () => navigator.clipboard.readText()));
  } catch {
    await receive(prompt(t("page-paste-prompt")));
  }
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyText(text) {
  try {
    await withGesture(t("page-copy"), () => navigator.clipboard.writeText(text));
    hasCopied = true;
    wake();
  } catch {
    prompt(t("page-copy-prompt"), text);
  }
}

/**
 * @param {string} fragment
 * @returns {string}
 */
export function linkTo(fragment) {
  return location.origin + location.pathname + location.search + fragment;
}
