// Follows the manual's guides in the studio, and takes their screenshots. release/pictures runs it.
// Usage: node pictures.js PHOTOS WORDS FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withStudio } from "./harness.js";

const [photos, words, folder] = process.argv.slice(2);

function reader(studio) {
  const { page, settled } = studio;
  const control = (label) => page.locator(".side label:visible", { hasText: label }).first();
  return {
    ...studio,
    tap: (label) => control(label).click().then(settled),
    select: (label, option) => control(label).locator("select").selectOption({ label: option }).then(settled),

    async fill(label, text) {
      await control(label).locator("input").fill(text);
      await page.keyboard.press("Tab");
      await settled();
    },

    async showPages() {
      await page.locator("#showing").getByText("Pages").click();
      await page.locator("#sheets img").first().waitFor();
    },

    scrollTo: (selector) => page.locator(selector).evaluate((element) => element.scrollIntoView()),

    async shoot(name, subject = page) {
      await page.mouse.move(0, 0);
      await page.evaluate(() => document.activeElement.blur());
      // Nothing tells when the pictures within an SVG have been drawn.
      await page.waitForTimeout(4000);
      await subject.screenshot({ path: join(folder, `${name}.png`) });
    },
  };
}

const follow = (guide) =>
  withStudio((studio) => guide(reader(studio)), { viewport: { width: 1100, height: 700 } })();

await follow(async ({ page, tap, choose, press, scrollTo, shoot }) => {
  await tap("Family photos");
  await choose(
    "Choose pictures",
    readdirSync(photos).map((name) => join(photos, name)),
  );
  await tap("Names under photos");
  await scrollTo(".ticks:has([name=captions])");
  await shoot("present-photos");
  await press("Crop Our dog");
  await page.locator("#crop-kinds").getByText("Round", { exact: true }).click();
  await page.locator("#crop-zoom").fill("1.3");
  await shoot("present-crop", page.locator("#cropper"));
});

await follow(async ({ tap, type, settled, page, scrollTo, shoot }) => {
  await tap("Words and pictures");
  await type(readFileSync(words, "utf8"), "Type or paste them");
  await page.locator("#paired").waitFor();
  await settled();
  await scrollTo("#own-heading");
  await shoot("lesson-words");
});

await follow(async ({ tap, step, unfold, fill, select, showPages, scrollTo, shoot }) => {
  await tap("Maths");
  await tap("Times tables");
  await step("Print");
  await unfold("For a class");
  await fill("Copies, each marked", "6");
  await select("Ink", "Grey, to photocopy");
  await showPages();
  await scrollTo(".titled");
  await shoot("lesson-class");
});

await follow(async ({ step, tap, showPages, shoot }) => {
  await step("Print");
  await tap("Pattern");
  await showPages();
  await shoot("home-pages");
});

await follow(async ({ page, step, tap, select, unfold, showPages, scrollTo, shoot }) => {
  await step("Print");
  await select("Paper", "One card a page, for a print shop");
  await tap("Pattern");
  await showPages();
  await shoot("shop-pages");
  await page.locator("#showing").getByText("Cards").click();
  await unfold("Other formats");
  await scrollTo("details:has(.menu)");
  await shoot("shop-formats");
});
