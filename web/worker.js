// Runs the engine off the page's thread. A worker has no document, so it must not import `text.js`.

import { addNet, loadEngine } from "./engine.js";

/** Resolves to `undefined` if the engine cannot be loaded. */
const loading = loadEngine().catch(() => undefined);

/** @type {Set<string>} the games whose net is not worth waiting for again */
const stalled = new Set();

/**
 * The engine still plays, by the fitted weights.
 * @param {string} variant
 * @param {Error} error
 * @returns {void}
 */
function doWithout(variant, error) {
  // Before version 124, Chrome reports a timeout as an abort.
  if (["TimeoutError", "AbortError"].includes(error.name)) stalled.add(variant);
  console.warn(`The net for ${variant} is not used: ${error}`);
}

addEventListener("message", async (/** @type {MessageEvent<{ id: number, request: string }>} */ { data }) => {
  const { id, request } = data;
  try {
    const engine = await loading;
    if (!engine) return postMessage({ id, error: "" });
    const missing = engine.missingNet(request);
    if (missing && !stalled.has(missing)) await addNet(engine, missing).catch((error) => doWithout(missing, error));
    postMessage({ id, reply: engine.think(request) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
});
