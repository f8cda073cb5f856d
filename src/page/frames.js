// The geometry of a crop's frame, in its picture's own coordinates. It mirrors `stated` in cutout/frame.rs.

/** @import { Cropping } from "./types.js" */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {Pick<Cropping, "focus" | "zoom" | "proportions">} Aim */
import { clamp } from "./dom.js";

export const MOST_ZOOM = 20;
/** A frame's longer side over its shorter. */
const MOST_OBLONG = 20;
/** A frame is cut to whole pixels, so a square may be a little out. */
const SQUARE_WITHIN = 0.02;
/** How many places along each side are tried for a new frame. */
const SPOTS = 8;

/** @type {Aim} */
export const UNAIMED = { focus: null, zoom: null, proportions: null };

/** @param {Aim} aim */
export const isAimed = ({ focus, zoom, proportions }) => (focus ?? zoom ?? proportions) !== null;

/** @param {Box} box */
export const isSquare = ([, , width, height]) => Math.abs(width / height - 1) < SQUARE_WITHIN;

/** @type {(box: Box) => [number, number]} */
export const middleOf = ([left, top, width, height]) => [left + width / 2, top + height / 2];

/** @type {(middle: number[], width: number, height: number) => Box} */
const around = ([x, y], width, height) => [x - width / 2, y - height / 2, width, height];

/** @type {(whole: Box, proportions: number) => number} The width of the largest such frame. */
const widest = ([, , width, height], proportions) => Math.min(width, height * proportions);

/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toFixed(4));

/** @type {(box: Box, middle: number[], whole: Box) => Box} It stops at the picture's edges. */
export function movedTo([, , width, height], middle, whole) {
  const inside = [width, height].map((side, axis) =>
    clamp(middle[axis], whole[axis] + side / 2, whole[axis] + whole[axis + 2] - side / 2),
  );
  return around(inside, width, height);
}

/** @type {(box: Box, whole: Box) => number} */
export const zoomOf = ([, , width, height], whole) =>
  clamp(widest(whole, width / height) / width, 1, MOST_ZOOM);

/** @type {(box: Box, zoom: number, whole: Box) => Box} */
export function zoomedTo(box, zoom, whole) {
  const proportions = box[2] / box[3];
  const width = widest(whole, proportions) / zoom;
  return movedTo([0, 0, width, width / proportions], middleOf(box), whole);
}

/** @type {(box: Box, proportions: number, whole: Box) => Box} It holds all of `box`, if the picture has room. */
export function reshaped(box, proportions, whole) {
  const width = Math.min(Math.max(box[2], box[3] * proportions), widest(whole, proportions));
  return movedTo([0, 0, width, width / proportions], middleOf(box), whole);
}

/** @type {(point: number[], whole: Box) => [number, number]} */
export function focusAt(point, whole) {
  const [x, y] = point.map((at, axis) => rounded(clamp((at - whole[axis]) / whole[axis + 2], 0, 1)));
  return [x, y];
}

/** @type {(box: Box, whole: Box) => Aim} What asks for just this frame. */
export const aimOf = (box, whole) => ({
  focus: focusAt(middleOf(box), whole),
  zoom: rounded(zoomOf(box, whole)),
  proportions: isSquare(box) ? null : rounded(clamp(box[2] / box[3], 1 / MOST_OBLONG, MOST_OBLONG)),
});

/** @type {(taken: Box[], whole: Box) => Box} A square like the last of `taken`, as far from them all as may be. */
export function freeSquare(taken, whole) {
  const [, , width, height] = taken.at(-1) ?? whole;
  const side = Math.min(width, height, widest(whole, 1) / 2);
  const level = middleOf(taken.at(-1) ?? whole)[1];
  // People stand side by side, so the next is most likely at the same height.
  const spots = Array.from({ length: SPOTS + 1 }, (_, step) =>
    movedTo([0, 0, side, side], [whole[0] + (whole[2] * step) / SPOTS, level], whole),
  );
  /** @param {Box} spot */
  function room(spot) {
    const [x, y] = middleOf(spot);
    return Math.min(...taken.map(middleOf).map((other) => Math.hypot(other[0] - x, other[1] - y)));
  }
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

/**
 * Lays a node over the picture's image, where the box is.
 * @param {HTMLElement} node
 * @param {{ part: Box, corners: number | null }} frame
 * @param {Box} whole
 */
export function layOver(node, { part, corners }, whole) {
  const [left, top, width, height] = part;
  const radius = (corners ?? 0) * Math.min(width, height);
  /** @type {(length: number, of: number) => string} */
  const share = (length, of) => `${(100 * length) / of}%`;
  Object.assign(node.style, {
    left: share(left - whole[0], whole[2]),
    top: share(top - whole[1], whole[3]),
    width: share(width, whole[2]),
    height: share(height, whole[3]),
    borderRadius: `${share(radius, width)} / ${share(radius, height)}`,
  });
  return node;
}
