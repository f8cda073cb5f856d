// What stands between the deck and the printer. Whatever stops it is shown across the top, at every size.

/** @import { Deck, Remark, View } from "./types.js" */
/** @import { Saying } from "./catalogue.js" */
import { openAwaited } from "./awaited.js";
import { listed, numeral, say, saying } from "./catalogue.js";
import { button, byId, html, sync } from "./dom.js";
import { startSaving } from "./downloads.js";
import { openEditor } from "./editor.js";
import { tell } from "./feedback.js";
import { SAYINGS } from "./host.js";
import { icon } from "./icons.js";
import { nameUnnamed } from "./naming.js";
import { change, onView, set, whySilent } from "./state.js";
import { reveal } from "./steps.js";
import { isAboutCaption, remarkText, symbolNoun } from "./wording.js";

/** More would fill a phone's screen. The cards themselves are marked too. */
const MOST_NAMED = 12;

/** @typedef {{ remark: Saying, stops?: boolean, action?: "undo" | "fill" | "look" | "match" | "models" | "name" | "release" | "reprint" | number }} Notice A number is a card to open. */

/** @type {(problem: Remark, canUndo: boolean) => Notice} */
function aboutProblem(problem, canUndo) {
  // Having too few symbols yet is no mistake.
  if (problem.suggestion.fill) return { remark: problem, action: "fill" };
  if (problem.id === "needs-another-deck") return { remark: problem, stops: true, action: "release" };
  return { remark: problem, stops: true, action: canUndo ? "undo" : undefined };
}

/** @param {number[]} numbers */
const inARow = (numbers) =>
  listed(
    numbers.map((number) => numeral(number)),
    { type: "unit", style: "short" },
  );

/** @type {(changed: number[], deck: Deck) => Notice} */
function aboutChanges(changed, deck) {
  const cards = changed.filter((number) => number <= deck.cards.length);
  if (cards.length === deck.cards.length) return { remark: saying("page-all-changed") };
  if (cards.length === 0) return { remark: saying("page-extras-changed"), action: "reprint" };
  // A printed card has no number, so it is found by a symbol.
  const hands = cards.map((number) => deck.cards[number - 1].places.map(({ symbol }) => symbol));
  const shared = hands[0].filter((symbol) => hands.every((hand) => hand.includes(symbol)));
  const args = {
    count: cards.length,
    numbers: inARow(cards),
    extras: changed.length - cards.length,
    shared: shared.length,
    name: deck.symbols[shared[0]]?.name ?? "",
  };
  const id = cards.length > MOST_NAMED ? "page-many-changed" : "page-cards-changed";
  return { remark: saying(id, args), action: "reprint" };
}

/** @type {(view: View) => (Notice | false)[]} */
function alerts({ problem, deck, canUndo, isTemporary, changed }) {
  const silence = whySilent();
  if (silence) return [{ remark: { message: silence.message, hint: silence.hint }, stops: true }];
  const clashing = deck?.cards.flatMap(({ clashes }, index) => (clashes.length > 0 ? [index] : [])) ?? [];
  const numbers = inARow(clashing.map((index) => index + 1));
  return [
    problem !== null && aboutProblem(problem, canUndo),
    clashing.length > 0 && {
      remark: saying("page-clashing-cards", { count: clashing.length, numbers }),
      stops: true,
      action: clashing[0],
    },
    deck !== null && clashing.length === 0 && changed.length > 0 && aboutChanges(changed, deck),
    isTemporary && { remark: saying(SAYINGS.temporary) },
  ];
}

/** @type {(view: View) => (Notice | false)[]} */
function aboutPictures({ lacksModels, awaited, warnings, gathered }) {
  const unnamed = new Set(warnings.filter(isAboutCaption).flatMap(({ symbols }) => symbols)).size;
  return [
    lacksModels && { remark: saying(SAYINGS.models), action: "models" },
    awaited.length > 0 && {
      remark: saying("page-pictures-awaited", { count: awaited.length }),
      action: "match",
    },
    unnamed > 0 && { remark: saying("page-unnamed", { count: unnamed }), action: "name" },
    ...gathered.filter((remark) => !isAboutCaption(remark)).map((remark) => ({ remark })),
  ];
}

/** @type {(view: View) => (Notice | false)[]} */
function aboutCards(view) {
  const { deck, warnings, notices, items } = view;
  const own = new Set(items.map(({ symbol }) => symbol !== null && deck?.symbols[symbol].name));
  const doubts = warnings.filter((warning) => !isAboutCaption(warning));
  const warned = new Set(doubts.flatMap(({ symbols }) => symbols.filter((name) => own.has(name))));
  const faulty = items.filter(({ fault }) => fault).length;
  const counts = { faulty, count: warned.size, noun: symbolNoun(view) };
  const withFaults = warned.size > 0 ? "page-faulty-and-doubtful" : "page-faulty";
  const summary = faulty > 0 ? withFaults : "page-doubtful";
  return [
    faulty + warned.size > 0 && { remark: saying(summary, counts), action: "look" },
    ...notices.map((remark) => ({ remark })),
  ];
}

function lookAtPictures() {
  const tile = document.querySelector(".symbols :is(.remarked, .marked)");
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
    action === "match" && button({}, openAwaited, say("page-see-awaited")),
    action === "name" && button({}, nameUnnamed, say("page-name-them")),
    action === "models" && button({}, findFaces, say("page-find-faces")),
    action === "release" && button({}, () => change({ do: "release" }), say("page-make-another-deck")),
    action === "reprint" && button({}, () => startSaving("changed"), say("page-download-changed")),
    typeof action === "number" && button({}, () => openEditor(action), say("page-fix-it")),
  );
}

/** @type {Set<number>} The decks that this page has spoken of. */
const noted = new Set();

/** @param {View} view */
function noteNewCards({ mayDiffer, open, deck }) {
  if (!mayDiffer || !deck || noted.has(open)) return;
  noted.add(open);
  change({ do: "note" }, { doing: "" });
  tell(saying("page-may-differ"));
}

export function startNotices() {
  onView(noteNewCards);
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
