// The player's name is typed into a real field, which raises a tablet's keyboard as a canvas cannot.

import { send } from "./commands.js";
import { element } from "./dom.js";

const dialog = element("rename", HTMLDialogElement);
const field = element("name", HTMLInputElement);

element("rename-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ rename: field.value });
});

element("keep-name", HTMLButtonElement).addEventListener("click", () => send("close"));
dialog.addEventListener("cancel", () => send("close"));

/**
 * @param {{ name: string, problem: string | null } | null} renaming null closes the dialog
 * @returns {void}
 */
export function showRenaming(renaming) {
  element("name-problem", HTMLElement).textContent = renaming?.problem ?? "";
  if (renaming === null) {
    dialog.close();
  } else if (!dialog.open) {
    field.value = renaming.name;
    dialog.showModal();
    field.select();
  }
}
