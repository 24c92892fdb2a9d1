// Keeps one entry of the browser's history for each step of the game's back stack.

import { wake } from "./wake.js";

const PREFIX = "#/";

/** @type {({ back: number } | { open: string })[]} */
const events = location.hash.startsWith(PREFIX) ? [{ open: location.hash.slice(PREFIX.length) }] : [];
/** The address of each step, as the game last gave them. */
let wanted = [""];
/** @type {number} the step that the current entry stands for */
let depth = history.state?.depth ?? 0;
let isGoingBack = false;

addEventListener("popstate", () => {
  const before = depth;
  // An entry with no state is an address that the player has entered.
  depth = history.state?.depth ?? before + 1;
  if (isGoingBack) {
    isGoingBack = false;
    return synchronise();
  }
  events.push(depth < before ? { back: before - depth } : { open: location.hash.slice(PREFIX.length) });
  wake();
});

/** @returns {void} */
function synchronise() {
  if (isGoingBack || events.length > 0) return;
  if (depth >= wanted.length) {
    isGoingBack = true;
    return history.go(wanted.length - 1 - depth);
  }
  const url = () => location.pathname + location.search + (wanted[depth] && PREFIX + wanted[depth]);
  history.replaceState({ depth }, "", url());
  while (depth + 1 < wanted.length) history.pushState({ depth: ++depth }, "", url());
}

/**
 * @param {string[]} addresses
 * @returns {void}
 */
export function showAddresses(addresses) {
  wanted = addresses;
  synchronise();
}

/** @returns {string | undefined} the oldest event that the game has not had, in JSON */
export function nextHistoryEvent() {
  const event = events.shift();
  return event && JSON.stringify(event);
}
