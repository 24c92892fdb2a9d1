// The page's side of the Web Worker that decodes pictures. The game paints a picture that it does not get from here.

import { fetchAsset, firstPictures } from "./loading.js";

/** A worker that is silent for so long has either finished, and only holds memory, or been ended by the browser. */
const SILENCE_MS = 15_000;

/** @type {Worker | undefined} */
let worker;
/** @type {number | undefined} */
let silence;
/** @type {((mipmaps: Uint8Array | undefined) => void)[]} the oldest first */
const waiting = [];
/** @type {Map<string | undefined, Promise<Uint8Array | undefined>>} */
const decodedAhead = new Map();

/** @returns {Worker | undefined} nothing if the browser allows no workers */
export function prepareDecoder() {
  try {
    worker ??= Object.assign(new Worker(new URL("./decoder-worker.js", import.meta.url), { type: "module" }), {
      onmessage: (/** @type {MessageEvent<Uint8Array | undefined>} */ { data }) => waiting.shift()?.(data),
      onerror: endDecoder,
    });
  } catch {
    worker = undefined;
  }
  return worker;
}

/** @returns {void} */
function endDecoder() {
  worker?.terminate();
  worker = undefined;
  for (const settle of waiting.splice(0)) settle(undefined);
}

/**
 * @param {Uint8Array} file
 * @returns {Promise<Uint8Array | undefined>}
 */
async function decode(file) {
  const ready = prepareDecoder();
  if (!ready) return undefined;
  clearTimeout(silence);
  silence = setTimeout(endDecoder, SILENCE_MS);
  ready.postMessage(file);
  return new Promise((settle) => waiting.push(settle));
}

/**
 * Has the worker decode what a first visit shows, while the page's thread sets up the game.
 * @returns {void}
 */
export function decodeFirstPictures() {
  for (const [path, file] of firstPictures()) decodedAhead.set(path, decode(file));
}

/**
 * @param {string | undefined} path within `assets/`
 * @returns {Promise<Uint8Array | undefined>} the bytes of its mipmaps
 */
export function fetchPicture(path) {
  const ahead = decodedAhead.get(path);
  decodedAhead.delete(path);
  return ahead ?? fetchAsset(path).then(decode, () => undefined);
}
