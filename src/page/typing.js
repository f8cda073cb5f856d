// Text that is being typed: it is never drawn over, Escape takes it back, and it outlasts a reload.

import { all, isTextField, selectorOf } from "./dom.js";
import { recall, remember } from "./recall.js";
import { current, redraw } from "./state.js";

const DRAFT = "draft";

/** @param {HTMLElement} field */
function finish(field) {
  delete field.dataset.typing;
  remember(DRAFT);
}

/** Sends what was being typed when the page was last closed. */
export function restoreDraft() {
  const { selector, text, deck } = recall(DRAFT) ?? {};
  const [field] = selector && deck === current()?.open ? all(selector, HTMLElement) : [];
  if (!isTextField(field)) return;
  field.value = text;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export function startTyping() {
  /** @type {(kind: string, act: (field: HTMLInputElement | HTMLTextAreaElement, event: Event) => void) => void} */
  const on = (kind, act) =>
    document.addEventListener(kind, (event) => isTextField(event.target) && act(event.target, event), true);
  let before = "";
  on("beforeinput", (field) => "typing" in field.dataset || (before = field.value));
  on("input", (field) => {
    field.dataset.typing = "";
    const draft = { selector: selectorOf(field), text: field.value, deck: current()?.open };
    remember(DRAFT, draft);
  });
  on("change", finish);
  on("keydown", (field, event) => {
    const isEscape = event instanceof KeyboardEvent && event.key === "Escape" && !event.isComposing;
    if (!isEscape || !("typing" in field.dataset) || field instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    field.value = before;
    finish(field);
  });
  on("focusout", (field) => {
    finish(field);
    setTimeout(redraw);
  });
}
