// What the browser says about the device, and keeping its own gestures off the board.

import { element } from "./dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const safeAreaStyle = getComputedStyle(element("safe-area", HTMLElement));

/** @returns {boolean} */
export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** @returns {Float32Array} the insets at the top, right, bottom and left */
export function safeArea() {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = safeAreaStyle;
  return Float32Array.from([paddingTop, paddingRight, paddingBottom, paddingLeft], (length) => parseFloat(length));
}

/** @returns {void} */
export function keepGesturesOnCanvas() {
  const canvas = element("game", HTMLCanvasElement);
  // Safari zooms and magnifies in spite of `touch-action`.
  for (const type of ["touchstart", "gesturestart", "contextmenu", "wheel"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    // A piece that is dragged out of the window is still dropped.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
}
