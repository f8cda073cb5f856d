// axe-core on every step and dialog.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { withStudio } from "./harness.js";
import { NAMES } from "./photos.js";

async function tour(studio) {
  const { page } = studio;
  await page.evaluate(axe.source);
  async function check(where) {
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      where,
    );
  }
  await check("the sample");
  await studio.choose("Choose pictures", await studio.photos(NAMES.slice(0, 3)));
  await studio.type("cow = vache\nowl = hibou");
  await page.locator("#list").waitFor();
  await check("a list");
  await studio.press("Add 2 symbols");
  await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await studio.step("Deck");
  await page.getByLabel("Gap between").fill("wide");
  for (const step of ["Print", "Deck", "Pictures"]) {
    await studio.step(step);
    await studio.settled();
    await check(step);
  }
  for (const opener of ["Crop Ada", "Words or emoji", "My decks", "Try it", "Rearrange card 1"]) {
    if (opener.startsWith("Rearrange") && page.viewportSize().width < 700) await studio.step("cards");
    await studio.press(opener);
    await check(opener);
    await page.keyboard.press("Escape");
  }
}

for (const [width, height] of [
  [1360, 860],
  [375, 667],
]) {
  const device = { viewport: { width, height }, reducedMotion: "reduce" };
  test(`at ${width} px there is no serious finding`, withStudio(tour, device));
}
