// What a key or a drag does to a symbol's pose.

/** @import { Deck, Pose } from "./types.js" */
import { ARROWS, clamp } from "./dom.js";

const STEP_MM = 0.5;
const STEP_DEGREES = 5;
const STEP_GROWTH = 1.04;
const SHIFTED_STEPS = 5;

/**
 * Keeps a symbol where it can be seen and picked up again.
 * @type {(pose: Pose, deck: Deck) => Pose}
 */
export function bounded([x, y, degrees, size], { size: [width, height], leastSize }) {
  const pull = Math.max(1, Math.hypot(x, y) / (0.6 * Math.max(width, height)));
  const within = (/** @type {number} */ at, /** @type {number} */ side) =>
    clamp(at / pull, -side / 2, side / 2);
  return [within(x, width), within(y, height), degrees, clamp(size, leastSize, Math.min(width, height))];
}

/** @type {(pose: Pose, key: string, isShifted: boolean) => Pose | undefined} */
export function afterKey([x, y, degrees, size], key, isShifted) {
  const arrow = ARROWS[key];
  const step = STEP_MM * (isShifted ? SHIFTED_STEPS : 1);
  if (arrow) return [x + step * arrow[0], y + step * arrow[1], degrees, size];
  if (key === "[" || key === "]") return [x, y, degrees + (key === "]" ? STEP_DEGREES : -STEP_DEGREES), size];
  if (key === "+" || key === "=") return [x, y, degrees, size * STEP_GROWTH];
  if (key === "-") return [x, y, degrees, size / STEP_GROWTH];
  return undefined;
}

/** @type {(from: { x: number, y: number }, to: DOMPoint) => { degrees: number, distance: number }} */
function bearing(from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  return {
    degrees: (Math.atan2(down, right) * 180) / Math.PI,
    distance: Math.max(Math.hypot(right, down), STEP_MM),
  };
}

/** @type {(pose: Pose, grip: string, from: DOMPoint, to: DOMPoint) => Pose} */
export function afterDrag([x, y, degrees, size], grip, from, to) {
  const [before, after] = [from, to].map((point) => bearing({ x, y }, point));
  if (grip === "turn") return [x, y, degrees + after.degrees - before.degrees, size];
  if (grip === "resize") return [x, y, degrees, (size * after.distance) / before.distance];
  return [x + to.x - from.x, y + to.y - from.y, degrees, size];
}

/** @type {(pose: Pose, from: DOMPoint[], to: DOMPoint[]) => Pose} */
export function afterPinch([x, y, degrees, size], from, to) {
  const [before, after] = [from, to].map(([first, second]) => bearing(first, second));
  return [x, y, degrees + after.degrees - before.degrees, (size * after.distance) / before.distance];
}
