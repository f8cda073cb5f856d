// What stands between the deck and the printer. Whatever stops it is shown across the top, at every size.

/** @import { Remark, View } from "./types.js" */
/** @import { Saying } from "./catalogue.js" */
import { listed, numeral, say, saying } from "./catalogue.js";
import { button, byId, html, sync } from "./dom.js";
import { openEditor } from "./editor.js";
import { SAYINGS } from "./host.js";
import { icon } from "./icons.js";
import { change, onView, set, whySilent } from "./state.js";
import { reveal } from "./steps.js";
import { remarkText, symbolNoun } from "./wording.js";

/** @typedef {{ remark: Saying, stops?: boolean, action?: "undo" | "fill" | "look" | "models" | number }} Notice A number is a card to open. */

/** @type {(problem: Remark, canUndo: boolean) => Notice} */
function aboutProblem(problem, canUndo) {
  // Having too few symbols yet is no mistake.
  if (problem.suggestion.fill) return { remark: problem, action: "fill" };
  return { remark: problem, stops: true, action: canUndo ? "undo" : undefined };
}

/** @type {(view: View) => (Notice | false)[]} */
function alerts({ problem, deck, canUndo, isTemporary }) {
  const silence = whySilent();
  if (silence) return [{ remark: { message: silence.message, hint: silence.hint }, stops: true }];
  const clashing = deck?.cards.flatMap(({ clashes }, index) => (clashes.length > 0 ? [index] : [])) ?? [];
  const numbers = listed(
    clashing.map((index) => numeral(index + 1)),
    { type: "unit", style: "short" },
  );
  return [
    problem !== null && aboutProblem(problem, canUndo),
    clashing.length > 0 && {
      remark: saying("page-clashing-cards", { count: clashing.length, numbers }),
      stops: true,
      action: clashing[0],
    },
    isTemporary && { remark: saying(SAYINGS.temporary) },
  ];
}

/** @type {(view: View) => (Notice | false)[]} */
const aboutPictures = ({ lacksModels, waiting }) => [
  lacksModels && { remark: saying(SAYINGS.models), action: "models" },
  waiting > 0 && { remark: saying("page-pictures-awaited", { count: waiting }) },
];

/** @type {(view: View) => (Notice | false)[]} */
function aboutCards(view) {
  const { deck, warnings, notices, items, hasLostMoves, canUndo } = view;
  const own = new Set(items.map(({ symbol }) => symbol !== null && deck?.symbols[symbol].name));
  const warned = new Set(warnings.flatMap(({ symbols }) => symbols.filter((name) => own.has(name))));
  const faulty = items.filter(({ fault }) => fault).length;
  const counts = { faulty, count: warned.size, noun: symbolNoun(view) };
  const withFaults = warned.size > 0 ? "page-faulty-and-doubtful" : "page-faulty";
  const summary = faulty > 0 ? withFaults : "page-doubtful";
  return [
    hasLostMoves && canUndo && { remark: saying("page-moves-lost"), action: "undo" },
    faulty + warned.size > 0 && { remark: saying(summary, counts), action: "look" },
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
  const findFaces = () => change({ do: "fetch-models" }, { doing: say("page-finding-faces") });
  return html(
    "div",
    { class: stops ? "notice stops" : "notice" },
    icon("warning"),
    remarkText(remark),
    action === "undo" && button({}, () => change({ do: "undo" }), say("page-undo")),
    action === "fill" && button({}, () => set({ fill: true }), say("page-fill-up")),
    action === "look" && button({}, lookAtPictures, say("page-show-me")),
    action === "models" && button({}, findFaces, say("page-find-faces")),
    typeof action === "number" && button({}, () => openEditor(action), say("page-fix-it")),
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
