// "Try it": deals as many cards as the rule compares, and has the player click what they share.

import { drawCard, makeButtons } from "./card.js";
import { numeral, say } from "./catalogue.js";
import { byId, one } from "./dom.js";
import { current, onView } from "./state.js";
import { quotedList, symbolNoun } from "./wording.js";

const PAUSE_MS = 1500;

const dialog = one("#play", HTMLDialogElement);
const status = byId("play-status");

/** @type {{ symbol: number, name: string, node: SVGElement }[]} */
let dealt = [];
/** @type {Set<number>} */
let unfound = new Set();
let [score, dealtAt, nextDeal] = [0, 0, 0];

/** @param {number} symbol */
function reveal(symbol) {
  unfound.delete(symbol);
  dealt.filter((one) => one.symbol === symbol).forEach(({ node }) => node.classList.add("found"));
  if (unfound.size > 0) return;
  byId("play-cards").classList.add("solved");
  nextDeal = setTimeout(deal, PAUSE_MS);
}

/** @param {(typeof dealt)[number]} guess */
function judge({ symbol, name, node }) {
  if (unfound.size === 0 || node.classList.contains("found")) return;
  if (!unfound.has(symbol)) {
    status.textContent = say("page-play-wrong", { name });
    node.animate({ opacity: [1, 0.25, 1] }, 350);
    return;
  }
  reveal(symbol);
  const seconds = numeral((performance.now() - dealtAt) / 1000, 1);
  status.textContent =
    unfound.size > 0
      ? say("page-play-more", { name })
      : say("page-play-right", { name, seconds, score: ++score });
}

function deal() {
  clearTimeout(nextDeal);
  const view = current();
  if (!view?.deck || !dialog.open) return;
  const { deck, rule } = view;
  const pile = [...deck.cards];
  const hand = Array.from(
    { length: rule.tau },
    () => pile.splice(Math.floor(Math.random() * pile.length), 1)[0],
  );
  const drawn = hand.map((card) => drawCard(card, deck, view.faces));
  dealt = hand.flatMap((card, at) => {
    makeButtons(drawn[at].symbols, card, deck);
    drawn[at].drawing.setAttribute("role", "group");
    drawn[at].drawing.setAttribute("aria-label", say("page-play-card", { count: at + 1 }));
    return card.places.map(({ symbol }, slot) => ({
      symbol,
      name: deck.symbols[symbol].name,
      node: drawn[at].symbols[slot],
    }));
  });
  const symbols = dealt.map(({ symbol }) => symbol);
  unfound = new Set(
    symbols.filter((symbol) => symbols.filter((other) => other === symbol).length === rule.tau),
  );
  for (const guess of dealt) {
    guess.node.addEventListener("click", () => judge(guess));
    guess.node.addEventListener("keydown", ({ key }) => (key === "Enter" || key === " ") && judge(guess));
  }
  const felt = byId("play-cards");
  const wasKeyed = felt.querySelector(":focus-visible");
  felt.classList.remove("solved");
  felt.replaceChildren(...drawn.map(({ drawing }) => drawing));
  if (wasKeyed) dealt[0].node.focus();
  const wanted = { count: rule.shared, noun: symbolNoun(view), tau: rule.tau };
  byId("play-title").textContent = say("page-play-title", wanted);
  status.textContent = score > 0 ? say("page-play-score", { score }) : say("page-play-start");
  dealtAt = performance.now();
}

export function startPlay() {
  const opener = one("#play-open", HTMLButtonElement);
  onView(({ deck }) => (opener.disabled = !deck));
  opener.addEventListener("click", () => {
    score = 0;
    dialog.showModal();
    deal();
  });
  byId("play-deal").addEventListener("click", deal);
  byId("play-reveal").addEventListener("click", () => {
    const names = [...unfound].map((symbol) => dealt.find((one) => one.symbol === symbol)?.name ?? "");
    if (names.length > 0) status.textContent = say("page-play-answer", { names: quotedList(names) });
    [...unfound].forEach(reveal);
  });
}
