// The game sleeps between inputs, and what the page does for it has to wake it.

let callback = () => {};

/**
 * @param {() => void} wakeGame
 * @returns {void}
 */
export function onWake(wakeGame) {
  callback = wakeGame;
}

/** @returns {void} */
export function wake() {
  callback();
}

/** @returns {void} wakes the game in a later task, so that it has had a promise's result by then */
export function wakeSoon() {
  setTimeout(wake);
}

/** @type {number | undefined} */
let alarm;

/**
 * Replaces the alarm that was set before.
 * @param {number | undefined} seconds
 * @returns {void}
 */
export function setAlarm(seconds) {
  clearTimeout(alarm);
  if (seconds !== undefined) alarm = setTimeout(wake, 1000 * seconds);
}

// Timers stand still while the device sleeps.
document.addEventListener("visibilitychange", wake);
