// One card as SVG, in millimetres, from the same faces and poses that are printed.

/** @import { Card, Deck, FaceShape, Pose } from "./types.js" */
import { showing } from "./api.js";
import { svg } from "./dom.js";

/** As `studio/images.rs` leaves it round a face with its halo. */
const HALO_ROOM = 0.12;

/** @param {Pose} pose */
export const transform = ([x, y, degrees, size]) => `translate(${x} ${y}) rotate(${degrees}) scale(${size})`;

/**
 * @param {Card} card
 * @param {Deck} deck
 * @param {Record<string, FaceShape>} faces
 * @param {"face" | "close-up"} detail
 */
export function drawCard({ places, clashes, marks }, deck, faces, detail = "close-up") {
  const symbols = places.map(({ symbol, face, pose, ink }) => {
    const key = deck.symbols[symbol].faces[face];
    const frame = faces[key].frame;
    const room = deck.hasHalos ? HALO_ROOM * Math.max(frame[2], frame[3]) : 0;
    const [x, y, width, height] = frame.map((measure, at) => measure + (at < 2 ? -room : 2 * room));
    const tint = deck.ink ?? ink?.slice(1);
    const ground = deck.hasHalos && `-${tint ?? ""}-${deck.background?.slice(1) ?? "ffffff"}`;
    const image = svg("image", { x, y, width, height, preserveAspectRatio: "none" });
    showing(image, `${detail}/${key}${ground || (tint ? `-${tint}` : "")}`);
    return svg(
      "g",
      { class: "symbol", transform: transform(pose) },
      svg("path", { d: faces[key].outline }),
      image,
    );
  });
  markClashes(symbols, clashes);
  const [width, height] = deck.size;
  const stock = svg("path", { class: "stock", d: deck.edge, fill: deck.background ?? "#fff" });
  const drawing = svg(
    "svg",
    { class: "card", viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` },
    stock,
    ...marks.map(([d, fill]) => svg("path", { d, fill })),
    ...symbols,
  );
  return { drawing, symbols };
}

/** @type {(symbols: Element[], clashes: number[][]) => void} */
export function markClashes(symbols, clashes) {
  symbols.forEach((symbol, slot) => symbol.classList.toggle("clashing", clashes.flat().includes(slot)));
}

/**
 * Lets the keyboard and screen readers reach a card's symbols.
 * @type {(symbols: Element[], card: Card, deck: Deck) => void}
 */
export function makeButtons(symbols, card, deck) {
  symbols.forEach((symbol, slot) => {
    symbol.setAttribute("role", "button");
    symbol.setAttribute("tabindex", "0");
    symbol.setAttribute("aria-label", deck.symbols[card.places[slot].symbol].name);
  });
}
