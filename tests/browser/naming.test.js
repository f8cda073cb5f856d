// Naming many photos on a phone: tap, type, Enter, next.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withStudio } from "./harness.js";
import { IS_STATIC } from "./host.js";
import { NAMES } from "./photos.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const cameraNames = (count) => Array.from({ length: count }, (_, at) => `IMG_${2001 + at}`);

async function withFamilyPhotos(studio, count) {
  await studio.page.getByLabel("Family photos").check();
  await studio.choose("Choose pictures", await studio.photos(cameraNames(count)));
}

/** Where each tile is within the list. */
const placesOf = (page) =>
  page.locator("#own-symbols > li").evaluateAll((tiles) => {
    const list = tiles[0].parentElement.getBoundingClientRect();
    return tiles.map((tile) => tile.getBoundingClientRect()).map(({ x, y }) => [x, Math.round(y - list.y)]);
  });

const activeOf = (page) =>
  page.evaluate(() => {
    const field = document.activeElement;
    return {
      selected: field.value.slice(field.selectionStart, field.selectionEnd),
      top: field.closest("li").getBoundingClientRect().top,
      bottom: field.getBoundingClientRect().bottom,
    };
  });

test(
  "names typed faster than the deck is laid out all reach their own tiles",
  withStudio(async (studio) => {
    const { page } = studio;
    await withFamilyPhotos(studio, NAMES.length);
    await page.getByLabel("Name of IMG_2001").tap();
    await page.keyboard.type(NAMES.map((name) => `${name}\n`).join(""), { delay: 15 });
    assert.deepEqual(await studio.names(), NAMES);
    await studio.settled();
    await studio.reload();
    assert.deepEqual(await studio.names(), NAMES);
    assert.equal(await page.getByText("a short name").count(), 0);
  }, PHONE),
);

test(
  "Enter selects the next name and keeps its tile above the keyboard, unless it ends a composition",
  withStudio(async (studio) => {
    const { page } = studio;
    await withFamilyPhotos(studio, NAMES.length);
    await studio.press("Name them");
    // As much as a keyboard leaves.
    await page.setViewportSize({ width: 390, height: 480 });
    for (const name of cameraNames(NAMES.length).slice(1)) {
      await page.keyboard.press("Enter");
      const { selected, top, bottom } = await activeOf(page);
      assert.equal(selected, name);
      assert.ok(top >= (await page.locator("#pictures").boundingBox()).y && bottom <= 480, name);
    }
    await page.keyboard.press("Shift+Enter");
    for (const key of [{ isComposing: true }, { keyCode: 229 }])
      await page.locator(":focus").dispatchEvent("keydown", { key: "Enter", bubbles: true, ...key });
    assert.equal((await activeOf(page)).selected, "IMG_2012");
  }, PHONE),
);

test(
  "tiles stay put when a name joins two, and the slip can be mended on its own tile",
  withStudio(async (studio) => {
    const { page } = studio;
    await withFamilyPhotos(studio, 7);
    await page.getByLabel("Name of IMG_2001").tap();
    const places = await placesOf(page);
    await page.keyboard.type("Dad\nDad\n");
    const { top } = await activeOf(page);
    await studio.settled();
    assert.deepEqual(await placesOf(page), places);
    assert.ok(Math.abs((await activeOf(page)).top - top) < 1);
    assert.match(await studio.button("A note on Dad").getAttribute("title"), /One symbol with Dad/);

    await page.keyboard.press("Shift+Enter");
    await page.keyboard.type("Dan\nMum\nMum\n");
    await studio.settled();
    assert.deepEqual((await studio.names()).slice(0, 4), ["Dad", "Dan", "Mum", "Mum"]);
    await page.locator(":focus").blur();
    await studio.button("Crop picture 2 of Mum").waitFor();
    assert.deepEqual((await studio.names()).slice(0, 4), ["Dad", "Dan", "Mum", "IMG_2005"]);
  }, PHONE),
);

test(
  "a word that is left out, as the same as another, keeps its place until the naming is over",
  withStudio(async (studio) => {
    const { page } = studio;
    await studio.type("cow\nowl\nfox\nbee");
    await page.getByLabel("Name of fox").tap();
    const places = await placesOf(page);
    await page.keyboard.type("cow\n");
    await studio.settled();
    assert.deepEqual(await placesOf(page), places);
    await page.keyboard.type("ant\n");
    await page.locator("#own-symbols > .faulty:first-child").waitFor();
    assert.deepEqual(await studio.names(), ["cow", "cow", "owl", "ant"]);
  }, PHONE),
);

test(
  "the want of names is said once, and a real fault stands out",
  withStudio(async (studio) => {
    const { page } = studio;
    await withFamilyPhotos(studio, 7);
    writeFileSync(join(studio.folder, "broken.jpg"), "no picture");
    await studio.choose("Choose pictures", join(studio.folder, "broken.jpg"));
    assert.equal(await page.getByText("7 photos need a short name").count(), 1);
    assert.equal(await page.getByText("caption").count(), 0);
    assert.match(await page.locator("#own-symbols .remarked").textContent(), /broken.jpg/);
  }, PHONE),
);

test(
  "rows that wait for a picture are seen, matched, given a file and removed",
  withStudio(async (studio) => {
    const { page, press } = studio;
    const [first, second, third] = await studio.photos(cameraNames(3));
    await studio.choose("Choose pictures", [first, second]);
    const list = join(studio.folder, "names.csv");
    writeFileSync(list, "file,name\nC:\\Class\\ann.jpg,Ann\nben.jpg,Ben\ncy.jpg,Cy\n");
    await page.locator("#pick-list").setInputFiles(list);
    await page.locator("#list-add").click();
    await press("See which");
    assert.deepEqual(await page.locator("#awaited-rows small").allTextContents(), [
      "C:\\Class\\ann.jpg",
      "ben.jpg",
      "cy.jpg",
    ]);
    await press("Choose a picture for Ann");
    await press("Use IMG_2002");
    await press("Choose a picture for Ben");
    await studio.choose("Another file", third);
    await press("Remove Cy");
    assert.ok(await page.locator("#awaited").isHidden());
    assert.deepEqual(await studio.names(), ["IMG_2001", "Ann", "Ben"]);
  }, PHONE),
);

test(
  "the page stays alive when the view for one name arrives after that for the next",
  // The static page answers in order.
  { skip: IS_STATIC },
  withStudio(async (studio) => {
    const { page } = studio;
    await studio.type("cow\nowl\nfox");
    await page.getByLabel("Name of cow").tap();
    await studio.settled();
    const late = new Promise((asked) => page.route("**/api/view", asked, { times: 1 }));
    await page.keyboard.type("ant\n");
    const route = await late;
    await page.keyboard.type("bee\n");
    await page.getByLabel("Name of bee").waitFor();
    await route.continue();
    await studio.settled();
    assert.deepEqual(await studio.names(), ["ant", "bee", "fox"]);
  }, PHONE),
);
