// Calls to the leaderboard's server.

import { wake } from "./wake.js";

const TIME_LIMIT_MS = 15_000;

/**
 * @param {string} method
 * @param {string} url
 * @param {string | undefined} token
 * @param {string | undefined} body
 * @returns {Promise<string>} the answer's status and body, as a JSON array
 */
export async function callServer(method, url, token, body) {
  const headers = new Headers();
  if (token !== undefined) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const response = await fetch(url, { method, headers, body, signal, credentials: "omit", cache: "no-store" });
    return JSON.stringify([response.status, await response.text()]);
  } catch {
    throw new Error(signal.aborted ? "it did not answer in time" : "there is no connection");
  } finally {
    // Only after the game has been handed the answer.
    setTimeout(wake);
  }
}
