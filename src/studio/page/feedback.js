// Passing messages, and the sign that work is under way.

/** @import { Saying } from "./wording.js" */
import { button, byId, html } from "./dom.js";
import { icon } from "./icons.js";
import { remarkText } from "./wording.js";

const MOST_SHOWN = 4;

/** @param {Saying[]} remarks */
export function tell(...remarks) {
  if (remarks.length === 0) return;
  const toasts = byId("toasts");
  const more = remarks.length - MOST_SHOWN;
  const lines = [
    ...remarks.slice(0, MOST_SHOWN).map(remarkText),
    more > 0 && html("p", {}, `And ${more} more.`),
  ];
  const close = button({ class: "quiet", "aria-label": "Dismiss" }, dismiss, icon("close"));
  // All that lies outside an open dialog is out of reach.
  (document.querySelector("dialog[open]") ?? document.body).append(toasts);
  toasts.append(html("div", { class: "toast" }, html("div", {}, ...lines), close));
}

export function dismiss() {
  byId("toasts").replaceChildren();
}

/** @param {unknown} fault */
export function complain(fault) {
  dismiss();
  tell(fault instanceof Error ? fault : { message: String(fault) });
}

/** @type {Set<{ doing: string }>} */
const tasks = new Set();

function showTasks() {
  byId("busy").textContent = [...tasks].at(-1)?.doing ?? "";
  byId("table").ariaBusy = String(tasks.size > 0);
}

/**
 * Shows `doing` until the work ends, and its fault if it fails.
 * @param {string} doing
 * @param {(say: (doing: string) => void) => Promise<unknown>} work
 */
export async function whileBusy(doing, work) {
  const task = { doing };
  tasks.add(task);
  showTasks();
  await work((now) => {
    task.doing = now;
    showTasks();
  }).catch(complain);
  tasks.delete(task);
  showTasks();
}
