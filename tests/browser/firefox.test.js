// The main journey in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { HUMAN, sameBytes } from "./harness.js";
import { makeHost, onPath } from "./host.js";
import { NAMES, paintPhotos } from "./photos.js";

test("in Firefox, photos are named, cropped, rearranged and printed", { timeout: 180_000 }, async (t) => {
  const host = makeHost();
  const extraPrefsFirefox = {
    "browser.download.dir": host.folder,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": false,
    "pdfjs.disabled": true,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox,
  });
  t.after(() => browser.close().then(host.close));
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (fault) => faults.push(fault.message));
  await page.setViewport({ width: 1360, height: 860 });
  await page.goto(await host.start());

  const settled = () => page.waitForSelector("main[aria-busy=false]", { timeout: 0 });
  const press = (selector) => page.click(selector, HUMAN).then(settled);
  async function saved(name) {
    while (!statSync(join(host.folder, name), { throwIfNoEntry: false })?.size)
      await pause(100, 0, { signal: t.signal });
    return join(host.folder, name);
  }

  await settled();
  await (
    await page.$("#pick-files")
  ).uploadFile(...(await paintPhotos(page, join(host.folder, "photos"), NAMES)));
  await page.waitForSelector("[aria-label='Crop Ada']", { timeout: 0 });
  await page.click("[aria-label='Name of Ada']", { count: 3 });
  await page.keyboard.type("Granny");
  await press("[aria-label='Crop Ben']");
  await press("[name=crop-kind][value=rounded]");
  await press("#crop-apply");
  await press("[aria-label='Rearrange card 1']");
  await press("#editor .symbol");
  await press("[aria-label=Smaller]");
  await press("#editor [data-close]");
  await press("[data-download=pdf]");
  const pdf = readFileSync(await saved("Granny Ben Cleo.pdf"));
  await press("#shelf-open");
  await press("[data-download=project]");

  const folder = host.unpack(await saved("Granny Ben Cleo - project.zip"), "project");
  assert.match(readFileSync(join(folder, "symbols.csv"), "utf8"), /Granny.*\n.*Ben,,rounded/);
  host.run(folder, "build", "--from", "deck", "--out", "again");
  sameBytes(pdf, join(folder, "again/deck.pdf"));
  assert.deepEqual(faults, []);
});
