// The page's side of the service worker: installing it, and offering a new version.

import { element } from "./dom.js";
import { fetchTextFilesAgain } from "./loading.js";
import { allWritten } from "./storage.js";

/** An installed game may stay open for weeks. */
const POLL_INTERVAL_MS = 3_600_000;

const offer = element("update", HTMLElement);
const state = { isReady: false, isBusy: true, isDeclined: false };

/**
 * @param {Partial<typeof state>} change
 * @returns {void}
 */
function update(change) {
  Object.assign(state, change);
  offer.hidden = !state.isReady || state.isBusy || state.isDeclined;
}

/**
 * @param {boolean} isBusy whether a game, an activity or a dialog is open, which no offer may interrupt
 * @returns {void}
 */
export function holdOffer(isBusy) {
  update({ isBusy });
}

/** @returns {Promise<void>} */
export async function keepForOffline() {
  if (!isSecureContext) throw new Error("the page is not served over HTTPS");
  navigator.serviceWorker.addEventListener("controllerchange", fetchTextFilesAgain);
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  // The very first worker waits for a moment too, and is no new version.
  const look = () => registration.waiting && registration.active && update({ isReady: true });
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();

  const lookForUpdate = () => !document.hidden && registration.update().catch(() => {});
  setInterval(lookForUpdate, POLL_INTERVAL_MS);
  document.addEventListener("visibilitychange", lookForUpdate);

  element("not-now", HTMLButtonElement).addEventListener("click", () => update({ isDeclined: true }));
  element("update-now", HTMLButtonElement).addEventListener("click", async () => {
    await allWritten();
    // Another tab may have let it in already.
    if (!registration.waiting) return location.reload();
    registration.waiting.addEventListener("statechange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
}
