// What spares the static page's user a wait: cutters, what is kept of their work, and layouts that give way.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { describe, test } from "node:test";
import { PHONE, withStudio } from "./harness.js";
import { IS_STATIC } from "./host.js";
import { NAMES } from "./photos.js";

/** Put after a worker's own code. It asks the site for `told-…`, so that the test hears of it and can hold it up. */
const TELL = `function tell(what) {
  const request = new XMLHttpRequest();
  request.open("GET", "told-" + what, false);
  request.send();
}`;
const SPIES = {
  "page/cutter.js": `${TELL}
    const { cut } = Cutter.prototype;
    Cutter.prototype.cut = function (bytes, chores) {
      tell("cutting-" + JSON.parse(chores[0]).path);
      cut.call(this, bytes, chores);
    };`,
  "page/worker.js": `${TELL}
    const real = { ...studioHost };
    studioHost.write = (name, bytes) => {
      if (name.startsWith("pictures/")) tell("storing-" + name);
      real.write(name, bytes);
    };
    self.tasks = [];
    studioHost.report = (task, done, total) => {
      if (done === 0) tasks.push({ task, total });
      tasks.at(-1).done = done;
      real.report(task, done, total);
    };
    studioHost.read = (name, from, most) => {
      if (name.startsWith("pictures/") && most > 1e6) tell("decoding-" + name);
      return real.read(name, from, most);
    };`,
};

/** `hold` may keep a worker waiting at what it tells of. */
function spying(device, hold) {
  const prepare = ({ site }) => {
    site.edit = (name, bytes) => (SPIES[name] ? bytes + SPIES[name] : bytes);
    site.hold = hold;
  };
  return { ...device, serviceWorkers: "block", prepare };
}

/** The names of the photos that it has been told of since the last call. */
function told({ site }, what) {
  const all = site.asked.filter((name) => name.includes(`told-${what}`));
  site.asked = site.asked.filter((name) => !all.includes(name));
  return [...new Set(all.map((name) => name.match(/-(\w+)\.jpg/)[1]))].sort();
}

/** The names of what is kept only for speed. */
const madeNames = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open("dobble-maker"));
    const keys = await answer(database.transaction("extras").objectStore("extras").getAllKeys());
    database.close();
    return keys.filter((key) => key.startsWith("made/"));
  });

async function untilMade(page, isAsWanted) {
  for (let tries = 0; tries < 100 && !isAsWanted(await madeNames(page)); tries++)
    await page.waitForTimeout(100);
  assert.ok(isAsWanted(await madeNames(page)), String(await madeNames(page)));
}

const count = (names, kind) => names.filter((name) => name.includes(`/${kind}/`)).length;

describe("the static page", { skip: !IS_STATIC }, () => {
  const SEVEN = NAMES.slice(0, 7);

  test(
    "cuts each photo out once, and keeps that for as long as the deck is open",
    withStudio(async (studio) => {
      const { page, host } = studio;
      await studio.choose("Choose pictures", await studio.photos(SEVEN));
      assert.deepEqual([told(host, "cutting"), told(host, "decoding")], [SEVEN, []]);
      const [pdf, poses] = [await studio.pdf(), await studio.poses("#cards")];
      await untilMade(page, (names) => count(names, "parcel") === 7 && count(names, "close-up") === 7);

      await page.evaluate(async () => {
        const { keptView, openMade } = await import("./page/made.js");
        do await openMade();
        while (!(await keptView("en")));
      });

      // Until the module is let through, all that is shown comes from storage.
      let letThrough;
      const gate = new Promise((open) => (letThrough = open));
      host.site.hold = (name) => name.includes("module.wasm") && gate;
      await page.reload();
      await page.locator("#cards image[href]").first().waitFor();
      assert.deepEqual([await studio.names(), await studio.poses("#cards")], [SEVEN, poses]);
      letThrough();
      await studio.settled();
      assert.ok(pdf.equals(await studio.pdf()));
      assert.deepEqual([told(host, "cutting"), told(host, "decoding")], [[], []]);

      await studio.press("My decks");
      await studio.press("Delete Ada, Ben, Cleo…");
      await studio.press("Delete it");
      await untilMade(page, (names) => count(names, "parcel") === 0);
    }, spying()),
  );

  test(
    "does not take a photo for an earlier one that had its name",
    withStudio(async (studio) => {
      const [first, second] = await studio.photos(["Ada", "Ben"]);
      const faceOf = () => studio.page.locator("#own-symbols img[src]").screenshot();
      await studio.choose("Choose pictures", [first]);
      const before = await faceOf();
      await studio.press("Remove Ada");
      await studio.reload();
      copyFileSync(second, first);
      await studio.choose("Choose pictures", [first]);
      assert.ok(!before.equals(await faceOf()));
    }),
  );

  let finishCutting;
  const cutting = new Promise((finish) => (finishCutting = finish));

  test(
    "lets the first photos be named while the last is on its way",
    withStudio(
      async (studio) => {
        const { page } = studio;
        await page.locator("#pick-files").setInputFiles(await studio.photos(SEVEN));
        await page.locator("#arriving li").nth(6).waitFor();
        await page.locator("#arriving img[src]").first().waitFor();
        await page.getByLabel("Name of Ada").tap();
        await page.keyboard.type("Gran\nGrandp");
        finishCutting();
        await page.locator("#headline").getByText("7 cards").waitFor({ state: "attached" });
        await studio.settled();
        await page.keyboard.type("a\n");
        await page.evaluate(() => document.activeElement.blur());
        await page.locator("#arriving li").first().waitFor({ state: "detached" });
        await studio.settled();
        assert.deepEqual(await studio.names(), ["Gran", "Grandpa", ...SEVEN.slice(2)]);
      },
      spying(PHONE, (name) => /told-cutting.*Gus/.test(name) && cutting),
    ),
  );

  /** Keeps the worker at the upload of this photo until the function that it resolves to is called. */
  async function chooseSlowly(studio, names, slow) {
    let letThrough;
    const gate = new Promise((open) => (letThrough = open));
    const isReached = new Promise((reached) => {
      studio.host.site.hold = (name) =>
        name.includes(`told-storing`) && name.includes(slow) && (reached(), gate);
    });
    await studio.page.locator("#pick-files").setInputFiles(await studio.photos(names));
    await isReached;
    return letThrough;
  }

  test(
    "adds photos to the deck that they were chosen for, with their names, whichever is opened meanwhile",
    withStudio(async (studio) => {
      const { page } = studio;
      const letThrough = await chooseSlowly(studio, ["Ada", "Ben", "Cleo"], "Cleo");
      await page.getByLabel("Name of Ada").click();
      await page.keyboard.type("Gran\nJo\nRex\n");
      await studio.button("My decks").click();
      await studio.button("Start a new deck").click();
      letThrough();
      await page.locator("#arriving li").first().waitFor({ state: "detached" });
      await studio.settled();
      assert.deepEqual(await studio.names(), []);
      await studio.press("My decks");
      await studio.press("Open Gran, Jo, Rex");
      assert.deepEqual(await studio.names(), ["Gran", "Jo", "Rex"]);
    }, spying()),
  );

  test(
    "keeps the names of the photos that had arrived before a reload",
    withStudio(async (studio) => {
      const { page } = studio;
      page.on("dialog", (dialog) => dialog.accept());
      await chooseSlowly(studio, ["Ada", "Ben", "Cleo"], "Cleo");
      await page.getByLabel("Name of Ada").click();
      await page.keyboard.type("Gran\n");
      await studio.reload();
      await page.getByLabel("Name of Gran").waitFor();
      assert.deepEqual(await studio.names(), ["Gran", "Ben"]);
    }, spying()),
  );

  test(
    "gives a layout up for a newer change",
    withStudio(async (studio) => {
      const { page } = studio;
      await studio.step("Deck");
      const effort = page.locator("[name=effort]");
      const choose = (value) =>
        effort.evaluate((field, value) => {
          field.value = value;
          field.dispatchEvent(new Event("change", { bubbles: true }));
        }, value);
      const [worker] = page.workers();
      await worker.evaluate("tasks.length = 0");
      await choose("best");
      await page.locator("#busy", { hasText: /Laying out cards: \d/ }).waitFor();
      await choose("draft");
      await studio.settled();
      const layouts = (await worker.evaluate("tasks")).filter(({ task }) => task === "Laying out cards");
      assert.deepEqual(
        layouts.map(({ done, total }) => done === total),
        [false, true],
      );
      assert.equal(await effort.inputValue(), "draft");
    }, spying()),
  );
});
