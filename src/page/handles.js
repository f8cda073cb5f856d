// The ring round the chosen symbol, with a handle to turn it by and one to resize it by.

/** @import { Pose } from "./types.js" */
import { svg } from "./dom.js";
import { icon } from "./icons.js";

/** As a share of the card's width. */
const HANDLE_RADIUS = 0.034;

/** @param {number} cardSize */
export function makeHandles(cardSize) {
  const radius = HANDLE_RADIUS * cardSize;
  /** @type {(grip: string, name: string) => SVGElement} */
  const handle = (grip, name) => {
    const inset = {
      x: -0.65 * radius,
      y: -0.65 * radius,
      width: 1.3 * radius,
      height: 1.3 * radius,
      viewBox: "0 0 24 24",
    };
    return svg(
      "g",
      { class: "handle", "data-grip": grip },
      svg("circle", { r: radius }),
      svg("svg", inset, ...icon(name).children),
    );
  };
  const [ring, turn, resize] = [
    svg("circle", { class: "ring" }),
    handle("turn", "turn-right"),
    handle("resize", "resize"),
  ];
  const group = svg("g", { "aria-hidden": "true", visibility: "hidden" }, ring, turn, resize);

  /** @type {(pose: Pose, reach: number) => void} */
  function place([x, y, , size], reach) {
    const around = reach * size + radius / 2;
    // On the side of the card's middle, where they cannot fall off the table.
    const inwards = Math.atan2(-y, -x);
    group.setAttribute("visibility", "visible");
    group.setAttribute("transform", `translate(${x} ${y})`);
    ring.setAttribute("r", String(around));
    [turn, resize].forEach((one, at) => {
      const angle = inwards + (at - 0.5) * 1.4;
      one.setAttribute("transform", `translate(${around * Math.cos(angle)} ${around * Math.sin(angle)})`);
    });
  }
  return { group, place };
}
