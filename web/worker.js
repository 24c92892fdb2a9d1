// Runs the engine off the page's thread.

import { addNet, loadEngine } from "./engine.js";

/** Resolves to `undefined` if the engine cannot be loaded. */
const loading = loadEngine().catch(() => undefined);

addEventListener("message", async (/** @type {MessageEvent<{ id: number, request: string }>} */ { data }) => {
  const { id, request } = data;
  try {
    const engine = await loading;
    if (!engine) return postMessage({ id, error: "its engine did not load" });
    const missing = engine.missingNet(request);
    // Without its net the engine still plays, by the fitted weights, and the next search tries again.
    if (missing) await addNet(engine, missing).catch((error) => console.warn(`The net for ${missing} is not used: ${error}`));
    postMessage({ id, reply: engine.think(request) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
});
