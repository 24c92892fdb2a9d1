// What the browser says about the device, and keeping its own gestures off the board.

import { element } from "./dom.js";
import { wake } from "./wake.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const safeAreaBox = element("safe-area", HTMLElement);
const safeAreaStyle = getComputedStyle(safeAreaBox);

reducedMotion.addEventListener("change", wake);
new ResizeObserver(wake).observe(safeAreaBox, { box: "border-box" });

/** @returns {number | undefined} the most pixels that a side of the canvas may have, or nothing without WebGL2 */
export function largestTexture() {
  // The game is later handed this very context, so the options are those that wgpu asks for.
  const context = element("game", HTMLCanvasElement).getContext("webgl2", { antialias: false });
  if (!context) return undefined;
  return Math.min(context.getParameter(context.MAX_TEXTURE_SIZE), context.getParameter(context.MAX_RENDERBUFFER_SIZE));
}

/**
 * On a screen with more pixels than that, the game is laid out smaller and stretched to fill it.
 * @param {number} limit
 * @returns {void}
 */
export function fitCanvasWithin(limit) {
  const { style } = element("stage", HTMLElement);
  const fit = () => {
    const longest = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    // A little under the limit, since the browser rounds the canvas to whole pixels.
    const stretch = longest < limit ? 1 : longest / (limit - 4);
    style.width = style.height = stretch > 1 ? `${100 / stretch}%` : "";
    style.transform = stretch > 1 ? `scale(${stretch})` : "";
  };
  const followDensity = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  };
  followDensity();
  addEventListener("resize", fit);
}

/** @returns {Uint32Array} the width and height that the canvas is to fill */
export function stageSize() {
  const { clientWidth, clientHeight } = element("stage", HTMLElement);
  return Uint32Array.of(clientWidth, clientHeight);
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
