// Runs the engine off the page's thread.

import init, { think } from "./tafl_worker.js";

/** Resolves to whether the engine loaded. */
const loaded = init().then(
  () => true,
  () => false,
);

addEventListener("message", async (/** @type {MessageEvent<{ id: number, request: string }>} */ { data }) => {
  const { id, request } = data;
  try {
    postMessage((await loaded) ? { id, reply: think(request) } : { id, error: "its engine did not load" });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
});
