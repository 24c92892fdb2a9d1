// Tells a browser that is too old so. It is no module, and uses no new syntax, so that any browser can read it.

// A module that has nothing but a function type which returns a SIMD vector.
var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
// A browser with no WebAssembly at all gets another message.
var lacksSimd = window.WebAssembly && !WebAssembly.validate(new Uint8Array(SIMD_MODULE));

// The newest features that the game uses. They came with Safari 16.4, Chrome 103 and Firefox 119, in that order.
if (lacksSimd || !(window.AbortSignal && "timeout" in AbortSignal && "ariaLabel" in Element.prototype)) {
  ["too-old", "progress", "message"].forEach(function (id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).hidden = id !== "too-old";
  });
}
