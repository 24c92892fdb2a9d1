import { fail, revealed } from "./curtain.js";
import { fitCanvasWithin, keepGesturesOnCanvas, largestTexture } from "./device.js";
import { describeError } from "./errors.js";
import { download } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { recoverFromLostContext } from "./recovery.js";
import { prepareWorker } from "./search.js";

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly === "undefined") throw new Error("this browser has no WebAssembly");
  // Compiling the game and asking for a WebGL context would both hold up the loading screen.
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [game, wasm] = await Promise.all([import("./tablut.js"), download()]);
  const limit = largestTexture();
  if (limit === undefined) {
    fail("Tablut needs WebGL2, which this browser does not offer. Try another browser, or turn on hardware acceleration in this one.");
    return;
  }
  fitCanvasWithin(limit);
  keepGesturesOnCanvas();
  recoverFromLostContext();
  await game.default({ module_or_path: wasm });
  prepareWorker();
  await revealed;
  keepForOffline().catch((error) => console.warn(`Tablut will not work offline: ${describeError(error)}`));
}

// A panic in the game ends as a trap, after which nothing more is drawn.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("Tablut has stopped. Reload the page to go on from your last move.");
});

start().catch((error) => fail(`Tablut could not start: ${describeError(error)}.`));
