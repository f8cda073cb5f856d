// What stands between the deck and the printer, shown above the cards.

/** @import { View } from "./types.js" */
/** @import { Saying } from "./wording.js" */
import { button, byId, html, sync } from "./dom.js";
import { openEditor } from "./editor.js";
import { icon } from "./icons.js";
import { change, onView } from "./state.js";
import { showStep } from "./steps.js";
import { count, remarkText } from "./wording.js";

/** @typedef {{ remark: Saying, stops?: boolean, action?: "undo" | "look" | "models" | number }} Notice A number is a card to open. */

/** @param {View} view */
function noticesOf({ problem, deck, warnings, notices: general, items, hasLostMoves, lacksModels, canUndo }) {
  /** @type {Notice[]} */
  const notices = [];
  if (problem) notices.push({ remark: problem, stops: true, action: canUndo ? "undo" : undefined });
  deck?.cards.forEach(({ clashes }, index) => {
    const remark = {
      message: `Pictures are too close on card ${index + 1}`,
      hint: "The deck cannot be downloaded until they are apart",
    };
    if (clashes.length > 0) notices.push({ remark, stops: true, action: index });
  });
  if (hasLostMoves && canUndo) {
    notices.push({
      remark: { message: "The cards were laid out afresh", hint: "Undo brings back your own arrangement" },
      action: "undo",
    });
  }
  if (lacksModels) {
    const hint = "That takes a download of 1.3 MB from Google, once. Your photos stay on this computer";
    notices.push({ remark: { message: "Photos can be cropped to their faces", hint }, action: "models" });
  }
  const own = new Set(items.map(({ symbol }) => symbol !== null && deck?.symbols[symbol].name));
  const warned = new Set(warnings.flatMap(({ symbols }) => symbols.filter((name) => own.has(name))));
  const faulty = items.filter(({ fault }) => fault).length;
  const parts = [
    faulty > 0 && `${faulty} of yours cannot be used`,
    warned.size > 0 && `${count(warned.size, "picture")} could use a second look`,
  ].filter(Boolean);
  if (parts.length > 0) notices.push({ remark: { message: parts.join(", and ") }, action: "look" });
  return [...notices, ...general.map((remark) => ({ remark }))];
}

function lookAtPictures() {
  showStep("pictures");
  const tile = document.querySelector(".symbols .remarked");
  tile?.querySelector("button")?.focus();
  tile?.scrollIntoView({ block: "center" });
}

/** @param {Notice} notice */
function draw({ remark, stops, action }) {
  return html(
    "div",
    { class: stops ? "notice stops" : "notice" },
    icon("warning"),
    remarkText(remark),
    action === "undo" && button({}, () => change({ do: "undo" }), "Undo"),
    action === "look" && button({}, lookAtPictures, "Show me"),
    action === "models" && button({}, () => change({ do: "fetch-models" }, "Finding faces…"), "Find faces"),
    typeof action === "number" && button({}, () => openEditor(action), "Fix it"),
  );
}

export function startNotices() {
  onView((view) => sync(byId("notices"), noticesOf(view), draw));
}
