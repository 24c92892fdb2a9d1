// Keeps the game's accessibility tree as HTML, so that a screen reader and the keyboard can use every
// screen. It knows no screen. `src/platform/web/accessibility.rs` is its other half.

import { element } from "./dom.js";
import { wake } from "./wake.js";

/**
 * @typedef {object} MirroredNode
 * @property {string} id
 * @property {string | null} control an id that is the same in every language
 * @property {keyof typeof TAGS} role
 * @property {string} text
 * @property {string | null} value
 * @property {number | null} max_length of a field's text
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {[number, number, number, number]} rect
 */
/** @typedef {{ dialog: string | null, nodes: MirroredNode[], announcements: MirroredNode[] }} Mirror */
/** @typedef {{ action: "click" | "focus" | "input" | "blur", id?: string, value?: string }} Action */

const TAGS = /** @type {const} */ ({ button: "button", radio: "button", textbox: "input", heading: "h2", text: "p" });

const canvas = element("game", HTMLCanvasElement);
const mirror = element("mirror", HTMLElement);
const screen = element("screen", HTMLElement);
const dialog = element("dialog", HTMLElement);
const announcements = element("announcements", HTMLElement);

/** @type {(Action | KeyboardEvent)[]} */
const queue = [];
/** @type {Element | null} what had the focus when the dialog opened */
let opener = null;
let usesPointer = false;

/**
 * @param {Action | KeyboardEvent} item
 * @returns {void}
 */
function send(item) {
  queue.push(item);
  wake();
}

canvas.addEventListener("pointerdown", () => (usesPointer = true));
addEventListener(
  "keydown",
  (event) => {
    usesPointer = false;
    // Tab moves the page's focus. The game would move its own as well.
    if (event.key === "Tab") event.stopPropagation();
  },
  { capture: true },
);

mirror.addEventListener("click", ({ target }) => {
  usesPointer = false;
  if (target instanceof HTMLButtonElement) send({ action: "click", id: target.dataset.node });
});
mirror.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) send({ action: "input", id: target.dataset.node, value: target.value });
});
addEventListener("focusin", ({ target }) => {
  const id = target instanceof HTMLButtonElement ? target.dataset.node : undefined;
  send(id ? { action: "focus", id } : { action: "blur" });
});
for (const type of /** @type {const} */ (["keydown", "keyup"])) mirror.addEventListener(type, (event) => isForGame(event) && send(event));

/**
 * @param {KeyboardEvent} event in the mirror
 * @returns {boolean} whether the focused element has no use for the key
 */
function isForGame({ type, target, key, ctrlKey, metaKey, altKey, isComposing }) {
  // Otherwise the game might take a key to be still down.
  if (type === "keyup") return true;
  if (ctrlKey || metaKey || altKey || isComposing) return false;
  if (target instanceof HTMLInputElement) return key === "Enter" || key === "Escape";
  return !(target instanceof HTMLButtonElement && /^(Enter| |Arrow.*)$/.test(key));
}

/** @returns {string | undefined} the oldest action that the game has not had, in JSON */
export function nextAction() {
  const item = queue.shift();
  if (!(item instanceof KeyboardEvent)) return item && JSON.stringify(item);
  // The game hears only the canvas's keys, and cannot take one in the middle of a frame.
  setTimeout(() => canvas.dispatchEvent(new KeyboardEvent(item.type, item)));
  return undefined;
}

/**
 * @param {boolean} isGuarded whether a tap now may be the second of a double tap, which the canvas then judges
 * @returns {void}
 */
export function guardFields(isGuarded) {
  mirror.classList.toggle("guarded", isGuarded);
}

/**
 * @param {string} json a {@link Mirror}
 * @returns {void}
 */
export function updateMirror(json) {
  /** @type {Mirror} */
  const tree = JSON.parse(json);
  const [focused, isOpen] = [document.activeElement, tree.dialog !== null];
  const hasDialogChanged = tree.dialog !== dialog.ariaLabel;
  if (isOpen && dialog.hidden) opener = focused;
  // The screen keeps its elements under a dialog, so that the focus can return to one of them.
  [screen.hidden, dialog.hidden, dialog.ariaLabel] = [isOpen, !isOpen, tree.dialog];
  reconcile(dialog, isOpen ? tree.nodes : []);
  if (!isOpen) reconcile(screen, tree.nodes);
  reconcile(announcements, tree.announcements);

  // A field that comes first is what the dialog is for.
  const field = /** @type {HTMLInputElement | null} */ (dialog.querySelector(":nth-child(3):is(input)"));
  if (hasDialogChanged && field) {
    field.focus();
    field.select();
  } else if (hasDialogChanged || !focused?.isConnected) {
    const returned = opener instanceof HTMLElement && opener.isConnected && hasDialogChanged ? opener : screen;
    (usesPointer ? canvas : isOpen ? dialog : returned).focus({ preventScroll: true });
  }
}

/**
 * Elements are kept by id, so that a screen reader keeps its place.
 * @param {HTMLElement} parent
 * @param {MirroredNode[]} nodes
 * @returns {void}
 */
function reconcile(parent, nodes) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const known = new Map(children.map((child) => [child.dataset.node, child]));
  const wanted = nodes.map((node) => update(known.get(node.id) ?? create(node), node));
  children.filter((child) => !wanted.includes(child)).forEach((child) => child.remove());
  wanted.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

/**
 * @param {MirroredNode} node
 * @returns {HTMLElement}
 */
function create({ id, control, role, max_length }) {
  const created = document.createElement(TAGS[role]);
  Object.assign(created.dataset, { node: id }, control && { control });
  if (created instanceof HTMLInputElement) Object.assign(created, { autocomplete: "off", spellcheck: false }, max_length && { maxLength: max_length });
  return created;
}

/**
 * @param {HTMLElement} target
 * @param {MirroredNode} node
 * @returns {HTMLElement} the target
 */
function update(target, { text, value, checked, disabled, rect }) {
  // While it has the focus, the input is ahead of the game.
  if (target instanceof HTMLInputElement && target !== document.activeElement) target.value = value ?? "";
  if (target instanceof HTMLInputElement) Object.assign(target, { ariaLabel: text, placeholder: dialog.hidden ? text : "", hidden: rect[3] < 20 });
  else if (target.textContent !== text) target.textContent = text;
  if (target instanceof HTMLButtonElement) {
    // A button that is `disabled` would lose the focus.
    Object.assign(target, { ariaDisabled: disabled ? "true" : null, tabIndex: disabled ? -1 : 0, ariaPressed: checked?.toString() ?? null });
  }
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  if (rect[2] > 0) Object.assign(target.style, { left, top, width, height });
  return target;
}
