// The decks of the catalogue, in plain words.

/** @import { Choice, View } from "./types.js" */
import { say, sayAround } from "./catalogue.js";
import { all, button, byId, html, one, sync } from "./dom.js";
import { current, onView, set } from "./state.js";
import { ownCount, symbolNoun } from "./wording.js";

const CLASSIC_CARDS = 57;
const AUTOMATIC = { "per-card": null, cards: null, fill: null };

const select = one("#choice", HTMLSelectElement);

/** @type {(choice: Choice, field?: Element) => unknown} */
const choose = ({ cards, per_card }, field) => set({ "per-card": per_card, cards, fill: true }, field);

/** @type {(choice: Choice, view: View) => boolean} */
const isClassic = ({ cards }, { rule }) => cards === CLASSIC_CARDS && rule.tau === 2 && rule.shared === 1;

/** @type {(choice: Choice, view: View) => string} */
function describe(choice, view) {
  const { cards, per_card: perCard, symbols } = choice;
  const own = ownCount(view);
  const args = { kind: isClassic(choice, view) ? "classic" : "other", cards, perCard, symbols };
  if (own === 0) return say("page-choice-of-ours", args);
  if (own >= symbols) return say("page-choice-of-yours", args);
  return say("page-choice-filled", { ...args, short: symbols - own });
}

/** @param {View} view */
function showChoices(view) {
  const options = view.choices.map((choice, at) => ({ value: String(at), label: describe(choice, view) }));
  const { cards, "per-card": perCard } = view.settings;
  const chosen = view.choices.findIndex((choice) => choice.cards === cards && choice.per_card === perCard);
  const isOther = chosen < 0 && Boolean(cards || perCard);
  options.unshift({ value: "", label: say("page-choice-automatic") });
  if (isOther) options.push({ value: "-1", label: say("page-choice-other") });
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
  if (own === 0) return [say("page-print-sample")];
  if (spare < 0) return [say("page-filled-up", { count: -spare })];
  const left = spare > 0 ? `${say("page-some-spare", { count: spare })} ` : "";
  const larger = view.choices.filter(({ cards }) => cards > deck.cards.length);
  const fitting = larger.findLast(({ symbols }) => symbols <= own);
  if (fitting) {
    const label = say("page-make-cards", { cards: fitting.cards });
    return [left, button({ class: "link" }, () => choose(fitting), label)];
  }
  const next = larger.find((choice) => isClassic(choice, view)) ?? (spare > 0 ? larger[0] : undefined);
  if (!next) return [left];
  const kind = isClassic(next, view) ? "classic" : "other";
  const fill = button({ class: "link" }, () => choose(next), say("page-fill-with-ours"));
  return [left, ...sayAround("page-add-more", { kind, count: next.symbols - own, cards: next.cards, fill })];
}

/** @param {View} view */
function showCaption(view) {
  const { deck, rule } = view;
  const noun = symbolNoun(view);
  byId("headline").textContent = deck
    ? say("page-headline", { cards: deck.cards.length, count: deck.cards[0].places.length, noun })
    : say("page-no-cards");
  const promise = say("page-promise", { tau: rule.tau, count: rule.shared, noun });
  byId("subline").replaceChildren(...(deck ? [promise, " ", ...nextStep(view, deck)] : []));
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
    rule.addEventListener("change", () => set({ tau, shared, "per-card": null, cards: null }, rule));
  }
}
