// Safari opens a file dialog or the clipboard only during the player's own tap, and the game asks some frames later.

import { element } from "./dom.js";

const offer = element("tap-again", HTMLElement);
const button = element("tap-again-action", HTMLButtonElement);

/** @returns {void} */
function close() {
  if (offer.contains(document.activeElement)) element("game", HTMLCanvasElement).focus({ preventScroll: true });
  offer.hidden = true;
}

element("tap-again-cancel", HTMLButtonElement).addEventListener("click", close);
element("game", HTMLCanvasElement).addEventListener("pointerdown", close);

/**
 * Does it now if the browser allows that, and otherwise offers a real button, in whose click it is allowed.
 * @template T
 * @param {string} label of that button
 * @param {() => Promise<T>} action
 * @returns {Promise<T>} never settles if the player declines
 */
export async function withGesture(label, action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Error && error.name === "NotAllowedError")) throw error;
  }
  [button.textContent, offer.hidden] = [label, false];
  button.focus();
  return new Promise((resolve) => {
    button.onclick = () => {
      close();
      resolve(action());
    };
  });
}
