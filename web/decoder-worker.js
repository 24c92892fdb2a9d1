// Decodes pictures off the page's thread, and answers in the order of the questions.

import init, { decode } from "./tablut_decoder.js";
import { urlOf } from "./urls.js";

/** If it fails, so does each `decode`. */
const loading = init({ module_or_path: urlOf("tablut_decoder_bg.wasm") }).catch(() => {});

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  const mipmaps = await loading.then(() => decode(data)).catch(() => undefined);
  postMessage(mipmaps, { transfer: mipmaps ? [mipmaps.buffer] : [] });
});
