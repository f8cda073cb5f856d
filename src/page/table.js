// The preview: every card, or every page of the PDF.

/** @import { Deck, View } from "./types.js" */
import { showing } from "./api.js";
import { drawCard, transform } from "./card.js";
import { say } from "./catalogue.js";
import { all, button, byId, html, sync } from "./dom.js";
import { openEditor } from "./editor.js";
import { icon } from "./icons.js";
import { change, current, onView, redraw } from "./state.js";

/** Cards with more symbols than this are shown larger. */
const CROWDED = 10;

/** @type {(index: number, deck: Deck, view: View) => HTMLElement} */
function cardTile(index, deck, view) {
  const card = deck.cards[index];
  const number = index + 1;
  const { drawing } = drawCard(card, deck, view.faces, deck.cards.length < CROWDED ? "close-up" : "face");
  const isClashing = card.clashes.length > 0;
  const label = say(isClashing ? "page-rearrange.clashing" : "page-rearrange.named", { number });
  const shuffle = () => change({ do: "shuffle", basis: current()?.deck?.basis ?? "", card: index });
  return html(
    "li",
    { class: isClashing && "clashing" },
    button(
      { class: "open", "aria-label": label, title: say("page-rearrange"), "data-focus": `open-${index}` },
      () => openEditor(index),
      drawing,
    ),
    html("span", { class: "number", "aria-hidden": "true" }, String(number)),
    view.changed.includes(number) && html("span", { class: "changed" }, say("page-changed")),
    button(
      {
        class: "again",
        "aria-label": say("page-shuffle-card", { number }),
        title: say("label-redo"),
        "data-focus": `shuffle-${index}`,
      },
      shuffle,
      icon("shuffle"),
    ),
  );
}

/** @param {{ src: string, name: string }} image */
function imageTile({ src, name }) {
  return html(
    "li",
    {},
    showing(html("img", { alt: name, loading: "lazy" }), src),
    html("span", { class: "number", "aria-hidden": "true" }, name),
  );
}

/** @type {(deck: Deck, view: View) => void} */
function showCards(deck, view) {
  const back = deck.hasBack ? [{ src: `back/0?${view.stamp}`, name: say("page-back") }] : [];
  // A card whose symbols have only moved is not made again, since a browser is slow to take in hundreds of images.
  const cards = deck.cards.map(({ places, clashes, marks }, index) => {
    const faces = places.map(({ symbol, face, ink }) => [deck.symbols[symbol].faces[face], ink]);
    const stock = [deck.edge, deck.background, deck.hasHalos, deck.ink, deck.cards.length];
    return { index, looks: [faces, clashes, marks, stock, view.changed.includes(index + 1)] };
  });
  const extras = Array.from({ length: deck.extras }, (_, at) => ({
    src: `extra/${at}?${view.stamp}`,
    name: say("page-extra", { number: at + 1 }),
  }));
  const list = byId("cards");
  list.classList.toggle("roomy", deck.cards[0].places.length > CROWDED || deck.cards.length < CROWDED);
  sync(list, [...back, ...cards, ...extras], (model) =>
    "index" in model ? cardTile(model.index, deck, view) : imageTile(model),
  );
  const poses = deck.cards.flatMap(({ places }) => places.map(({ pose }) => transform(pose)));
  all(".symbol", SVGElement, list).forEach((symbol, at) => {
    if (symbol.getAttribute("transform") !== poses[at]) symbol.setAttribute("transform", poses[at]);
  });
}

/** @param {View} view */
function show(view) {
  const { deck } = view;
  const showsSheets = all("#showing :checked", HTMLInputElement)[0].value === "sheets";
  byId("cards").hidden = byId("invitation").hidden = showsSheets || !deck;
  byId("sheets").hidden = !showsSheets || !deck;
  byId("credit").textContent = deck?.hasEmoji ? say("page-emoji-credit") : "";
  byId("tab-table").textContent = say("page-card-count", { count: deck?.cards.length ?? 0 });
  if (!deck) return;
  const page = (/** @type {unknown} */ _, /** @type {number} */ at) => ({
    src: `page/${at}?${view.stamp}`,
    name: say("page-sheet", { number: at + 1 }),
  });
  if (showsSheets) sync(byId("sheets"), Array.from({ length: deck.pages }, page), imageTile);
  else showCards(deck, view);
}

export function startTable() {
  onView(show);
  byId("showing").addEventListener("change", () => redraw());
}
