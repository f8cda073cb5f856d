// What stands between the deck and the printer. Whatever stops it is shown across the top, at every size.

/** @import { View } from "./types.js" */
/** @import { Saying } from "./wording.js" */
import { button, byId, html, sync } from "./dom.js";
import { openEditor } from "./editor.js";
import { SAYINGS } from "./host.js";
import { icon } from "./icons.js";
import { change, onView, whySilent } from "./state.js";
import { reveal } from "./steps.js";
import { count, remarkText, symbolNoun } from "./wording.js";

/** @typedef {{ remark: Saying, stops?: boolean, action?: "undo" | "look" | "models" | number }} Notice A number is a card to open. */

/** @type {(view: View) => (Notice | false)[]} */
function alerts({ problem, deck, canUndo, isTemporary }) {
  const silence = whySilent();
  if (silence) return [{ remark: { message: silence.message, hint: silence.hint }, stops: true }];
  const clashing = deck?.cards.flatMap(({ clashes }, index) => (clashes.length > 0 ? [index] : [])) ?? [];
  const cards = `${clashing.length > 1 ? "cards" : "card"} ${clashing.map((index) => index + 1).join(", ")}`;
  return [
    problem !== null && { remark: problem, stops: true, action: canUndo ? "undo" : undefined },
    clashing.length > 0 && {
      remark: { message: `Symbols are too close to print on ${cards}` },
      stops: true,
      action: clashing[0],
    },
    isTemporary && {
      remark: {
        message: SAYINGS.temporary,
        hint: "Save the project, under “My decks”",
      },
    },
  ];
}

/** @type {(view: View) => (Notice | false)[]} */
const aboutPictures = ({ lacksModels, waiting }) => [
  lacksModels && {
    remark: {
      message: "Photos can be cropped to their faces",
      hint: SAYINGS.models,
    },
    action: "models",
  },
  waiting > 0 && {
    remark: { message: `Your list names ${count(waiting, "picture")} that you have yet to add` },
  },
];

/** @type {(view: View) => (Notice | false)[]} */
function aboutCards(view) {
  const { deck, warnings, notices, items, hasLostMoves, canUndo } = view;
  const own = new Set(items.map(({ symbol }) => symbol !== null && deck?.symbols[symbol].name));
  const warned = new Set(warnings.flatMap(({ symbols }) => symbols.filter((name) => own.has(name))));
  const faulty = items.filter(({ fault }) => fault).length;
  const parts = [
    faulty > 0 && `${faulty} of yours cannot be used`,
    warned.size > 0 && `${count(warned.size, symbolNoun(view))} could use a second look`,
  ].filter(Boolean);
  return [
    hasLostMoves &&
      canUndo && {
        remark: { message: "The cards were laid out afresh", hint: "Undo brings back your own arrangement" },
        action: "undo",
      },
    parts.length > 0 && { remark: { message: parts.join(", and ") }, action: "look" },
    ...notices.map((remark) => ({ remark })),
  ];
}

function lookAtPictures() {
  const tile = document.querySelector(".symbols .remarked");
  if (tile) reveal(tile);
  tile?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Notice} notice */
function draw({ remark, stops, action }) {
  const findFaces = () => change({ do: "fetch-models" }, { doing: "Finding faces…" });
  return html(
    "div",
    { class: stops ? "notice stops" : "notice" },
    icon("warning"),
    remarkText(remark),
    action === "undo" && button({}, () => change({ do: "undo" }), "Undo"),
    action === "look" && button({}, lookAtPictures, "Show me"),
    action === "models" && button({}, findFaces, "Find faces"),
    typeof action === "number" && button({}, () => openEditor(action), "Fix it"),
  );
}

export function startNotices() {
  const places = { alerts, "picture-notices": aboutPictures, notices: aboutCards };
  onView((view) => {
    for (const [id, noticesOf] of Object.entries(places))
      sync(
        byId(id),
        noticesOf(view).flatMap((notice) => notice || []),
        draw,
      );
  });
}
