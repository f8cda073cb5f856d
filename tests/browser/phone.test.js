// The main journey by touch, upright and on its side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { middleOf, withStudio } from "./harness.js";
import { NAMES } from "./photos.js";

async function swipe(page, ...points) {
  const screen = await page.context().newCDPSession(page);
  for (const [at, [x, y]] of points.entries())
    await screen.send("Input.dispatchTouchEvent", {
      type: at ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  // A finger that is lifted at speed flings, and the next tap would only stop that.
  await page.waitForTimeout(200);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function assertInView(locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), locator.page().viewportSize()];
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, String(locator));
}

async function journey(studio) {
  const { page, button, settled } = studio;
  const photos = await studio.photos(NAMES.slice(0, 9));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Choose pictures").tap()]);
  await chooser.setFiles(photos);
  await settled();

  await button("Crop Ben").tap();
  await page.waitForFunction(() => document.querySelector("#crop-picture").naturalWidth);
  await page.getByLabel("Zoom").fill("2");
  await assertInView(page.locator("#crop-picture"));
  await assertInView(button("Use this"));
  const [x, y] = await middleOf(page.locator("#crop-frame"));
  await swipe(page, [x, y], [x - 20, y], [x - 40, y]);
  await button("Use this").tap();
  await settled();

  await page.getByRole("tab", { name: "7 cards" }).tap();
  await button("Rearrange card 7").tap();
  const card = await page.locator("#editor .stock").boundingBox();
  assert.ok(card.width > 300, `the card is ${card.width} px wide`);
  const [from, start] = [
    await middleOf(page.locator("#editor .symbol").first()),
    await studio.poses("#cards"),
  ];
  await swipe(page, from, [from[0], from[1] - 20], await middleOf(page.locator("#editor .stock")));
  await settled();
  assert.notDeepEqual(await studio.poses("#cards"), start);
  const handle = await middleOf(page.locator("[data-grip=resize]"));
  await swipe(page, handle, [handle[0], handle[1] - 20], [1, 1]);
  await page.locator("#alerts .stops").waitFor();
  await assertInView(page.locator("#editor-status"));
  await button("Done").tap();
  await assertInView(page.locator("#alerts .stops"));
  await button("Undo").tap();
  await settled();

  await button("Try it").tap();
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const strays = await page.locator("#play .symbol").evaluateAll(
    (all) =>
      all.filter((symbol) => {
        const { e, f } = symbol.getScreenCTM();
        return (document.elementFromPoint(e, f).closest(".symbol") ?? symbol) !== symbol;
      }).length,
  );
  assert.equal(strays, 0);
  await button("Close").tap();

  await assertInView(button("Download PDF"));
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download PDF").tap()]);
  assert.equal(download.suggestedFilename(), "Ada Ben Cleo.pdf");
  const size = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
  assert.deepEqual(size, Object.values(page.viewportSize()));
  await button("Dismiss").tap();
  // No face is found in it, so its frame has the photo's proportions.
  assert.match((await studio.saveProject("phone")).list, /Ben,,rounded 1\.33\d*:1,0\.3\d* 0\.5\d*,2\n/);
}

for (const [width, height] of [
  [375, 667],
  [667, 375],
]) {
  const device = { viewport: { width, height }, hasTouch: true, isMobile: true };
  test(`at ${width} × ${height}, photos become a PDF by touch`, withStudio(journey, device));
}
