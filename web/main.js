import { hasWebGl2, keepGesturesOnCanvas } from "./device.js";
import { describeError } from "./errors.js";
import { download, fail } from "./loading.js";
import { prepareWorker } from "./search.js";

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly === "undefined" || !hasWebGl2()) {
    fail("Tablut needs WebGL2, which this browser does not offer. Try another browser, or turn on hardware acceleration in this one.");
    return;
  }
  keepGesturesOnCanvas();
  const [game, wasm] = await Promise.all([import("./tablut.js"), download("tablut_bg.wasm")]);
  await game.default({ module_or_path: wasm });
  prepareWorker();
}

// A panic in the game ends as a trap, after which nothing more is drawn.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("Tablut has stopped. Reload the page to go on from your last move.");
});

start().catch((error) => fail(`Tablut could not start: ${describeError(error)}. Reload the page to try again.`));
