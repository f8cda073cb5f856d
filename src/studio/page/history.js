// Undo, redo, and starting again.

import { all, byId } from "./dom.js";
import { change, onView } from "./state.js";

export function startHistory() {
  const buttons = all("[data-do]", HTMLButtonElement);
  buttons.forEach((one) => one.addEventListener("click", () => change({ do: one.dataset.do ?? "" })));
  onView(({ canUndo, canRedo }) =>
    buttons.forEach((one) => (one.disabled = !(one.dataset.do === "undo" ? canUndo : canRedo))),
  );
  byId("start-again").addEventListener("click", () => change({ do: "start-again" }));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    // A text field has an undo of its own.
    const isTaken =
      document.activeElement?.matches("textarea, input:not([type])") ||
      document.querySelector("dialog[open]:not(#editor)");
    if (isTaken || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    change({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
  });
}
