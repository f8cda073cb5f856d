// The decks of the catalogue, in plain words.

/** @import { Choice, View } from "./types.js" */
import { all, button, byId, html, one, sync } from "./dom.js";
import { current, onView, set } from "./state.js";
import { count, ownCount, spelt, symbolNoun } from "./wording.js";

const CLASSIC_CARDS = 57;
const AUTOMATIC = { "per-card": null, cards: null, fill: null };

const select = one("#choice", HTMLSelectElement);

/** @type {(choice: Choice, field?: Element) => unknown} */
const choose = ({ cards, per_card }, field) => set({ "per-card": per_card, cards, fill: true }, field);

/** @type {(choice: Choice, view: View) => boolean} */
const isClassic = ({ cards }, { rule }) => cards === CLASSIC_CARDS && rule.tau === 2 && rule.shared === 1;

/** @param {View} view */
function showChoices(view) {
  const own = ownCount(view);
  const options = view.choices.map((choice, at) => {
    const short = choice.symbols - own;
    const supply = own === 0 ? "" : short > 0 ? `, with ${short} of ours` : ", all your own";
    const size = `${choice.cards} cards of ${choice.per_card}${isClassic(choice, view) ? " (classic)" : ""}`;
    return { value: String(at), label: size + (supply || `, from ${choice.symbols} pictures`) };
  });
  const { cards, "per-card": perCard } = view.settings;
  const chosen = view.choices.findIndex((choice) => choice.cards === cards && choice.per_card === perCard);
  const isOther = chosen < 0 && Boolean(cards || perCard);
  options.unshift({ value: "", label: "As many as your symbols allow" });
  if (isOther) options.push({ value: "-1", label: "As the project says" });
  sync(select, options, ({ value, label }) => html("option", { value, disabled: value === "-1" }, label));
  select.value = chosen >= 0 || isOther ? String(chosen) : "";
  all("[name=rule]", HTMLInputElement).forEach(
    (rule) => (rule.checked = rule.value === `${view.rule.tau},${view.rule.shared}`),
  );
}

/**
 * What more pictures would bring: the classic deck, or else the next larger.
 * @param {View} view
 * @param {NonNullable<View["deck"]>} deck
 */
function nextStep(view, deck) {
  const own = ownCount(view);
  const spare = own - deck.symbols.length;
  if (own === 0) return ["Print this sample, or add your own."];
  if (spare < 0) return [`Filled up with ${-spare} of ours: each that you add takes the place of one.`];
  const left = spare > 0 ? `${spare === 1 ? "One of yours is" : `${spare} of yours are`} spare. ` : "";
  const larger = view.choices.filter(({ cards }) => cards > deck.cards.length);
  const fitting = larger.findLast(({ symbols }) => symbols <= own);
  if (fitting) return [left, button({ class: "link" }, () => choose(fitting), `Make ${fitting.cards} cards`)];
  const next = larger.find((choice) => isClassic(choice, view)) ?? (spare > 0 ? larger[0] : undefined);
  if (!next) return [left];
  const goal = isClassic(next, view) ? `the classic ${next.cards}` : `${next.cards} cards`;
  return [
    `${left}Add ${next.symbols - own} more for ${goal}, or `,
    button({ class: "link" }, () => choose(next), "fill with ours"),
    ".",
  ];
}

/** @param {View} view */
function showCaption(view) {
  const { deck, rule } = view;
  const noun = symbolNoun(view);
  byId("headline").textContent = deck
    ? `${deck.cards.length} cards, ${count(deck.cards[0].places.length, noun)} each`
    : "No cards yet";
  const promise = `Any ${spelt(rule.tau)} cards share exactly ${spelt(rule.shared)} ${noun}${rule.shared > 1 ? "s" : ""}. `;
  byId("subline").replaceChildren(...(deck ? [promise, ...nextStep(view, deck)] : []));
}

export function startChoices() {
  onView(showChoices);
  onView(showCaption);
  select.addEventListener("change", () => {
    const choice = select.value && current()?.choices[Number(select.value)];
    if (choice) choose(choice, select);
    else set(AUTOMATIC, select);
  });
  for (const rule of all("[name=rule]", HTMLInputElement)) {
    const [tau, shared] = rule.value.split(",").map(Number);
    rule.addEventListener("change", () => set({ tau, shared, ...AUTOMATIC }, rule));
  }
}
