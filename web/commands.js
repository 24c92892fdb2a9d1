// What the page's own controls ask of the game.

import { wake } from "./wake.js";

/** @type {string[]} */
const commands = [];

/**
 * @param {unknown} command
 * @returns {void}
 */
export function send(command) {
  commands.push(JSON.stringify(command));
  wake();
}

/** @returns {string | undefined} the oldest command that the game has not had, in JSON */
export function nextCommand() {
  return commands.shift();
}
