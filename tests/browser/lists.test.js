// Typed words are read as a list in a file is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withStudio } from "./harness.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

test(
  "words that can be read in two ways are added only once the user has chosen",
  withStudio(async (studio) => {
    const { page } = studio;
    await studio.type("Lee, Ann\nKim, Bo\nRoy, Cy");
    await page.locator("#list-question").waitFor();
    assert.equal(await page.locator("#list-add").isVisible(), false);
    await page.locator("#list-choices").getByRole("button", { name: "Lee, Ann" }).click();
    await studio.press("Add 3 symbols");
    assert.deepEqual(await studio.names(), ["Lee, Ann", "Kim, Bo", "Roy, Cy"]);
  }, PHONE),
);

test(
  "a false sum is named with its answer, and can be kept as typed",
  withStudio(async (studio) => {
    const { page } = studio;
    await studio.type("9 - 2 = 7\n9 - 3 = 5");
    await page.locator("#list-doubts").getByText("is 6, not 5").waitFor();
    assert.equal(await page.locator("#list-add").isDisabled(), true);
    await studio.button("Keep as typed").click();
    await studio.press("Add 2 symbols");
    assert.deepEqual(await studio.names(), ["9 - 2", "9 - 3"]);
  }, PHONE),
);

test(
  "an answer follows its sum at once",
  withStudio(async (studio) => {
    await studio.type("2 x 3\n2 x 4");
    await studio.press("Add 2 symbols");
    await studio.page.getByLabel("Name of 2 x 4").fill("9 x 5");
    await studio.page.keyboard.press("Enter");
    await studio.page.locator("#own-symbols input[value='45']").waitFor();
  }, PHONE),
);

test(
  "a long list has a chooser for its parts",
  withStudio(async (studio) => {
    await studio.type(Array.from({ length: 59 }, (_, number) => `w${number}`).join("\n"));
    await studio.page
      .locator("#headline", { hasText: "25 cards, 6 words each" })
      .waitFor({ state: "attached" });
    await studio.page.locator("#part").selectOption("Part 2 of 2");
    await studio.page.locator("#headline", { hasText: "22 cards, 5 or 6 words each" }).waitFor();
    assert.equal(await studio.page.getByText("In part 1").count(), 30);
  }),
);

test(
  "photos with one name share a tile, from which one can be parted",
  withStudio(async (studio) => {
    await studio.choose("Choose pictures", await studio.photos(["Dad", "Dad (2)", "Mum"]));
    assert.deepEqual(await studio.names(), ["Dad", "Mum"]);
    await studio.press("Separate picture 2 of Dad");
    assert.deepEqual(await studio.names(), ["Dad", "Dad 2", "Mum"]);
  }, PHONE),
);
