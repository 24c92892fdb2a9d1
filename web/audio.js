// Plays the game's sounds through Web Audio.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();

// Browsers allow sound only after a gesture, and suspend it again when the page is hidden.
for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
  addEventListener(type, unlock, { capture: true });
}

/** @returns {void} */
function unlock() {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // A device with no sound output refuses, and the game is simply silent.
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {number} id
 * @returns {boolean}
 */
export function hasSound(id) {
  return sounds.has(id);
}

/**
 * @param {number} id
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @returns {void}
 */
export function addSound(id, samples, sampleRate) {
  if (typeof AudioBuffer === "undefined") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  sounds.set(id, buffer);
}

/**
 * @param {number} id
 * @param {number} gain from 0 to 1
 * @returns {void}
 */
export function playSound(id, gain) {
  if (!context) return;
  const source = new AudioBufferSourceNode(context, { buffer: sounds.get(id) });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
