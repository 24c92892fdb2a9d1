// Tells of a turn in an online game, in the tab's title and the app's badge. A hidden tab runs no
// frames, so there the page asks the server itself, and plays the sound.

import { playSound } from "./audio.js";
import { serverUrl } from "./loading.js";
import { t } from "./text.js";

/** @typedef {{ status: string, you: string, to_move: string, clock: { initial_s: number } | null }} Game */

const POLL_INTERVAL_MS = 30_000;
const FAST_POLL_MS = 5_000;
const DAY_S = 86_400;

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
 * @returns {Promise<Game[]>} fails if the server refuses
 */
async function gamesOf(token) {
  const url = `${serverUrl()?.replace(/\/$/, "")}/api/v1/me/games`;
  const { current } = await (await fetch(url, { headers: { Authorization: `Bearer ${token}` } })).json();
  return current.filter((/** @type {Game} */ game) => game.status === "playing");
}

/** @returns {Promise<void>} */
export async function lookForTurns() {
  if (!document.hidden || watched.tokens.length === 0) return;
  const look = ++lastLook;
  const games = (await Promise.all(watched.tokens.map(gamesOf)).catch(() => undefined))?.flat();
  if (!games || look !== lastLook || !document.hidden) return;
  const count = games.filter((game) => game.to_move === game.you).length;
  if (count > shown) playSound(watched.sound, watched.gain);
  show(count);
  // A rematch that has begun since the tab was hidden has no socket.
  if (count === 0 && games.some((game) => game.clock && game.clock.initial_s < DAY_S)) {
    setTimeout(() => look === lastLook && lookForTurns(), FAST_POLL_MS);
  }
}

setInterval(lookForTurns, POLL_INTERVAL_MS);
