// The HTML controls through which a screen reader plays, and the keyboard's way in and out of the canvas.

import { send } from "./commands.js";
import { element } from "./dom.js";
import { showRenaming } from "./name.js";
import { holdOffer } from "./offline.js";

/**
 * @typedef {object} State
 * @property {string} announcement
 * @property {number} serial changes with every announcement
 * @property {{ computer: string | null, level: string }} matchup
 * @property {string} variant
 * @property {[string, string][]} variants the id and the name of each
 * @property {string | null} question
 * @property {boolean} asksWhoResigns
 * @property {{ name: string, problem: string | null } | null} renaming
 * @property {boolean} focusInPanels
 * @property {boolean} busy
 */

const controls = element("controls", HTMLElement);
const move = element("move", HTMLInputElement);
const variant = element("variant", HTMLSelectElement);
/** Its values are the computer's side. */
const side = element("side", HTMLSelectElement);
const level = element("level", HTMLSelectElement);
const question = element("question", HTMLElement);

/** @type {State | undefined} */
let shown;

element("move-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ enter: move.value });
  move.value = "";
});

element("new-game-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ "new-game": { variant: variant.value, matchup: { computer: side.value || null, level: level.value } } });
});

controls.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.command) send(target.dataset.command);
  if (target instanceof HTMLElement && target.dataset.resign) send({ "resign-as": target.dataset.resign });
  if (target instanceof HTMLElement && target.dataset.daily) send({ daily: target.dataset.daily });
  if (target instanceof HTMLElement && target.dataset.learn) send({ learn: target.dataset.learn });
  if (target instanceof HTMLElement && target.dataset.browse) send({ browse: Number(target.dataset.browse) });
});

// Tab goes on through the game's own buttons. Shift and Tab from the board leaves the canvas.
element("game", HTMLCanvasElement).addEventListener("keydown", (event) => {
  const leaves = event.shiftKey && !shown?.focusInPanels;
  if (event.key === "Tab" && !leaves) event.preventDefault();
});

/**
 * @param {string} json a {@link State}
 * @returns {void}
 */
export function showState(json) {
  /** @type {State} */
  const state = JSON.parse(json);
  if (state.serial !== shown?.serial) {
    // A new node is announced even when its words are the same as the last.
    const words = Object.assign(document.createElement("span"), { textContent: state.announcement });
    element("announcement", HTMLElement).replaceChildren(words);
  }
  if (JSON.stringify(state.matchup) !== JSON.stringify(shown?.matchup)) {
    side.value = state.matchup.computer ?? "";
    level.value = state.matchup.level;
  }
  if (state.variant !== shown?.variant) {
    variant.replaceChildren(...state.variants.map(([id, name]) => new Option(name, id)));
    variant.value = state.variant;
  }
  if (state.question !== shown?.question) ask(state.question, state.asksWhoResigns);
  showRenaming(state.renaming);
  holdOffer(state.busy);
  shown = state;
}

/**
 * @param {string | null} text
 * @param {boolean} asksWhoResigns
 * @returns {void}
 */
function ask(text, asksWhoResigns) {
  const inUse = controls.contains(document.activeElement);
  element("question-text", HTMLElement).textContent = text;
  question.hidden = text === null;
  element("yes", HTMLButtonElement).hidden = asksWhoResigns;
  for (const id of ["defenders-resign", "attackers-resign"]) element(id, HTMLButtonElement).hidden = !asksWhoResigns;
  if (inUse) (text === null ? move : element(asksWhoResigns ? "no" : "yes", HTMLButtonElement)).focus();
}
