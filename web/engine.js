// Loads the engine's wasm and its nets.

import * as bindings from "./tafl_worker.js";
import { urlOf } from "./urls.js";

/** @typedef {typeof bindings} Engine */

/** A net that has not come by then is not waited for. */
const TIMEOUT_MS = 8000;

/** @returns {Promise<Engine>} */
export async function loadEngine() {
  await bindings.default({ module_or_path: urlOf("tafl_worker_bg.wasm") });
  return bindings;
}

/**
 * @param {Engine} engine
 * @param {string} variant its id
 * @returns {Promise<void>}
 */
export async function addNet(engine, variant) {
  const response = await fetch(urlOf(`nets/${variant}.nnue`), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`its server answered ${response.status}`);
  engine.addNet(new Uint8Array(await response.arrayBuffer()));
}
