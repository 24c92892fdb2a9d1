import { fail, loadingScreenHidden } from "./loading-screen.js";
import { decodeFirstPictures, prepareDecoder } from "./decoder.js";
import { fitCanvasWithin, keepGesturesOnCanvas, largestTexture } from "./device.js";
import { element } from "./dom.js";
import { describeError } from "./errors.js";
import { download } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { recoverFromLostContext } from "./recovery.js";
import { prepareWorker } from "./search.js";
import { prepareStorage } from "./storage.js";
import { linkManifest, t } from "./text.js";

/** @returns {Promise<void>} */
async function start() {
  if (!element("too-old", HTMLElement).hidden) return;
  if (typeof WebAssembly === "undefined") throw new Error(t("page-no-webassembly"));
  // Compiling the game and asking for a WebGL context would both hold up the loading screen.
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  recoverFromLostContext();
  prepareDecoder();
  prepareStorage();
  // The WebGL context is slow to make, so it is made while the game is on its way.
  const [game, wasm, limit] = await Promise.all([import("./tablut.js"), download(), largestTexture()]);
  if (limit === undefined) {
    fail(t("page-needs-webgl"));
    return;
  }
  fitCanvasWithin(limit);
  keepGesturesOnCanvas();
  decodeFirstPictures();
  await game.default({ module_or_path: wasm });
  await loadingScreenHidden;
  prepareWorker();
  linkManifest();
  keepForOffline().catch((error) => console.warn(`Tablut will not work offline: ${describeError(error)}`));
}

// A panic in the game ends as a trap, after which nothing more is drawn.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail(t("page-crashed"));
});

start().catch((error) => fail(t("page-start-failed", { cause: describeError(error) })));
