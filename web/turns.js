// Tells of a turn in an online game, in the tab's title and the app's badge. A hidden tab runs no
// frames, so there the page asks the server itself, and plays the sound.

import { playSound } from "./audio.js";
import { serverUrl } from "./loading.js";
import { t } from "./text.js";

const LOOK_EVERY_MS = 30_000;

let watched = { tokens: /** @type {string[]} */ ([]), sound: 0, gain: 0 };
let shown = 0;
let lastLook = 0;

/**
 * @param {number} count
 * @returns {void}
 */
function show(count) {
  if (count === shown) return;
  shown = count;
  document.title = count > 0 ? t("page-title-your-turn", { count }) : t("page-title");
  navigator.setAppBadge?.(count).catch(() => {});
}

/**
 * @param {number} count
 * @param {string[]} tokens
 * @param {number} sound
 * @param {number} gain
 * @returns {void}
 */
export function showTurns(count, tokens, sound, gain) {
  watched = { tokens, sound, gain };
  show(count);
}

/**
 * @param {string} token
 * @returns {Promise<number>}
 */
async function turnsOf(token) {
  const url = `${serverUrl()?.replace(/\/$/, "")}/api/v1/me/games`;
  return (await (await fetch(url, { headers: { Authorization: `Bearer ${token}` } })).json()).your_turn;
}

/** @returns {Promise<void>} */
export async function lookForTurns() {
  if (!document.hidden || watched.tokens.length === 0) return;
  const look = ++lastLook;
  const count = (await Promise.all(watched.tokens.map(turnsOf)).catch(() => [NaN])).reduce((sum, each) => sum + each);
  if (look !== lastLook || !document.hidden || Number.isNaN(count)) return;
  if (count > shown) playSound(watched.sound, watched.gain);
  show(count);
}

setInterval(lookForTurns, LOOK_EVERY_MS);
