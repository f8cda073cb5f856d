// Undo and redo, for the whole deck.

import { all, isTextField } from "./dom.js";
import { change, onView } from "./state.js";

/**
 * Takes the key press if it is for undo (-1) or redo (1).
 * @param {KeyboardEvent} event
 */
export function undoKey(event) {
  const key = event.key?.toLowerCase();
  // A text field has an undo of its own.
  if (isTextField(event.target) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
    return 0;
  event.preventDefault();
  return key === "y" || event.shiftKey ? 1 : -1;
}

export function startHistory() {
  const buttons = all("[data-do]", HTMLButtonElement);
  buttons.forEach((one) =>
    one.addEventListener("click", () => change({ do: one.dataset.do === "undo" ? "undo" : "redo" })),
  );
  onView(({ canUndo, canRedo }) =>
    buttons.forEach((one) => (one.disabled = !(one.dataset.do === "undo" ? canUndo : canRedo))),
  );
  document.addEventListener("keydown", (event) => {
    const way = !document.querySelector("dialog[open]") && undoKey(event);
    if (way) change({ do: way > 0 ? "redo" : "undo" });
  });
}
