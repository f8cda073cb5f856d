// Pictures for the tests, painted by the browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const NAMES = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Mo".split(" ");

/** JPEGs that fill their frames, each with a portrait of its own. Returns their paths. */
export async function paintPhotos(page, folder, names) {
  mkdirSync(folder, { recursive: true });
  const paths = names.map((name) => join(folder, `${name}.jpg`));
  for (const [at, path] of paths.entries()) writeFileSync(path, await page.evaluate(portrait, at), "base64");
  return paths;
}

/** Runs in the browser. */
function portrait(number) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
  const pen = canvas.getContext("2d");
  const disc = (colour, x, y, radius) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 7);
    pen.fill();
  };
  const hue = number * 137;
  for (let at = 0; at < 300; at++) {
    disc(
      `hsl(${hue + (at % 7) * 6} 60% ${45 + ((at * 13) % 35)}%)`,
      (at * 397) % 1200,
      (at * 211) % 900,
      110,
    );
  }
  disc(`hsl(${hue + 180} 60% 40%)`, 600, 950, 340);
  disc(`hsl(${number * 53} 50% 25%)`, 600, 370, 250);
  disc(`hsl(28 60% ${50 + ((number * 17) % 35)}%)`, 600, 450, 210);
  [520, 680].forEach((x) => disc("#222", x, 430, 20));
  disc("#a33", 600, 550, 25 + (number % 4) * 10);
  return canvas.toDataURL("image/jpeg").split(",")[1];
}
