// The field in which a move or a square is typed.

import { element } from "./dom.js";
import { wake } from "./wake.js";

const field = element("move", HTMLInputElement);
/** @type {string[]} */
const entered = [];

element("move-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  entered.push(field.value);
  field.value = "";
  wake();
});

/** @returns {string | undefined} the oldest text that the game has not had */
export function nextTypedText() {
  return entered.shift();
}
