// The editor's own undo and redo: the arrangements that each card has had since the deck was laid out.

/** @import { Deck, Place, Pose } from "./types.js" */

/** @type {Map<number, { steps: Place[][], at: number }>} */
const trails = new Map();
let basis = "";

/** @type {(deck: Deck, card: number) => { canUndo: boolean, canRedo: boolean }} */
export function record(deck, card) {
  if (deck.basis !== basis) trails.clear();
  basis = deck.basis;
  const { places } = deck.cards[card];
  const outline = (/** @type {Place[]} */ all) =>
    String(all.map(({ symbol, pose }) => [symbol, pose]).sort());
  const trail = trails.get(card) ?? { steps: [places], at: 0 };
  if (outline(places) !== outline(trail.steps[trail.at])) trail.steps.splice(++trail.at, Infinity, places);
  trails.set(card, trail);
  return { canUndo: trail.at > 0, canRedo: trail.at < trail.steps.length - 1 };
}

/**
 * The poses of a step back or forward, if there is one.
 * @type {(deck: Deck, card: number, way: number) => Pose[] | undefined}
 */
export function step(deck, card, way) {
  const trail = trails.get(card);
  const places = trail?.steps[trail.at + way];
  if (!places) return undefined;
  trail.at += way;
  return deck.cards[card].places.map(
    (now) => (places.find(({ symbol }) => symbol === now.symbol) ?? now).pose,
  );
}
