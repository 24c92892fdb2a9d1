// Tells a browser that is too old so. It is no module, and uses no new syntax, so that any browser can read it.

// The newest features that the game uses: the first came with Safari 16 and Chrome 103, the second with Firefox 119.
if (!(window.AbortSignal && "timeout" in AbortSignal && "ariaLabel" in Element.prototype)) {
  ["too-old", "progress", "message"].forEach(function (id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).hidden = id !== "too-old";
  });
}
