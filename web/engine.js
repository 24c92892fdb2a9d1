// Loads the engine's wasm and its nets.

import * as plain from "./tafl_worker.js";
import * as simd from "./tafl_worker_simd.js";
import { urlOf } from "./urls.js";

/** @typedef {typeof plain} Engine */

/** A net that has not come by then is not waited for. */
const PATIENCE_MS = 8000;

/**
 * A browser without SIMD refuses to compile the first, and gets the second. Both play alike.
 * @returns {Promise<Engine>}
 */
export function loadEngine() {
  return simd.default({ module_or_path: urlOf("tafl_worker_simd_bg.wasm") }).then(
    () => simd,
    () => plain.default({ module_or_path: urlOf("tafl_worker_bg.wasm") }).then(() => plain),
  );
}

/**
 * @param {Engine} engine
 * @param {string} variant its id
 * @returns {Promise<void>}
 */
export async function addNet(engine, variant) {
  const response = await fetch(urlOf(`nets/${variant}.nnue`), { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`its server answered ${response.status}`);
  engine.addNet(new Uint8Array(await response.arrayBuffer()));
}
