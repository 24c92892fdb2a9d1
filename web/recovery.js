// A browser may take the WebGL context away, above all from a tab in the background. Bevy cannot
// take another, but the game is saved after every move, so the page starts again.

import { fail } from "./loading-screen.js";
import { element } from "./dom.js";
import { allWritten } from "./storage.js";
import { t } from "./text.js";

const LAST_RECOVERY = "tablut-recovered";
/** Another loss so soon would only lead to a third. */
const TOO_SOON_MS = 30_000;

/** @returns {void} */
export function recoverFromLostContext() {
  element("game", HTMLCanvasElement).addEventListener("webglcontextlost", async () => {
    fail(t("page-context-lost"));
    await allWritten();
    if (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve));
    if (noteRecovery()) location.reload();
  });
}

/** @returns {boolean} whether this is the first for some time */
function noteRecovery() {
  try {
    const since = Date.now() - Number(sessionStorage.getItem(LAST_RECOVERY));
    sessionStorage.setItem(LAST_RECOVERY, String(Date.now()));
    return Math.abs(since) > TOO_SOON_MS;
  } catch {
    return false;
  }
}
