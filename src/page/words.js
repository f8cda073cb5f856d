// Words and emoji, typed or pasted. They reach the session as a list like any other.

import { say } from "./catalogue.js";
import { all, byId, one } from "./dom.js";
import { addFiles } from "./intake.js";
import { swapTyped } from "./outbox.js";

export function startWords() {
  const [dialog, text] = [one("#words", HTMLDialogElement), one("#words-text", HTMLTextAreaElement)];
  /** @param {string} typed Words that were not added. */
  function giveBack(typed) {
    text.value = [typed, text.value].filter(Boolean).join("\n");
    if (!dialog.open) dialog.showModal();
  }
  const unsent = swapTyped("");
  if (unsent) giveBack(unsent);
  all("[data-words]", HTMLElement).forEach((one) => one.addEventListener("click", () => dialog.showModal()));
  byId("words-add").addEventListener("click", async () => {
    const typed = text.value;
    dialog.close();
    text.value = "";
    const label = `${say("page-your-words")}.txt`;
    if (!typed.trim()) return;
    swapTyped(typed);
    if (!(await addFiles([{ label, body: new Blob([typed]), isTyped: true }]))) giveBack(typed);
    swapTyped("");
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isTaken =
      event.target instanceof Element && event.target.closest("input:not([type=radio]), textarea");
    const isFile = event.clipboardData?.files.length && !pasted.includes("\n");
    if (isTaken || isFile || !pasted.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    text.value = pasted;
    dialog.showModal();
  });
}
