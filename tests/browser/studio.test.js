// One sitting at the studio, from the sample to a verified deck. Each test carries on from the last.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { openStudio } from "./harness.js";

const NAMES = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Mo".split(" ");
const MARKUP = '<img src=x onerror="window.ran=1">';

let studio, page, photos, project;

before(async () => {
  studio = await openStudio();
  ({ page } = studio);
  await studio.start();
});
after(() => studio.close());

const headline = () => page.locator("#headline").textContent();
const poses = (within) =>
  page.locator(`${within} .symbol`).evaluateAll((all) => all.map((one) => one.getAttribute("transform")));
const pdf = async () => readFileSync(await studio.download(studio.button("Download PDF"), "studio.pdf"));
const sameBytes = (bytes, path) => assert.ok(bytes.equals(readFileSync(path)), `${path} differs`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function hold(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

async function release() {
  await Promise.all([page.waitForResponse("**/api/view"), page.mouse.up()]);
  await studio.settled();
}

async function saveProject(name) {
  await studio.press("Project");
  const zip = await studio.download(page.getByRole("button", { name: "Save the project" }), `${name}.zip`);
  const files = unzipSync(readFileSync(zip));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(studio.folder, name, path)), { recursive: true });
    writeFileSync(join(studio.folder, name, path), bytes);
  }
  return { zip, folder: join(studio.folder, name), list: strFromU8(files["symbols.csv"]) };
}

test("it opens on a finished sample", async () => {
  assert.equal(await headline(), "57 cards, 8 pictures each");
  assert.equal((await poses("#cards")).length, 57 * 8);
});

test("a folder of photos gives the command line's PDF", async () => {
  photos = await studio.paintPhotos(NAMES);
  await studio.choose(studio.button("A folder"), photos);
  assert.equal(await headline(), "13 cards, 4 pictures each");
  assert.match(
    await page.locator("#subline").textContent(),
    /Add 44 more for the classic 57, or fill with ours/,
  );
  studio.run(studio.folder, "build", "--symbols", photos, "--out", "direct");
  sameBytes(await pdf(), join(studio.folder, "direct/deck.pdf"));
});

test("a bad file and a duplicate are reported on those files", async () => {
  const [broken, twin] = ["broken.jpg", "twin.jpg"].map((name) => join(studio.folder, name));
  writeFileSync(broken, "no picture");
  copyFileSync(join(photos, "Ada.jpg"), twin);
  await studio.choose(studio.button("Choose pictures"), [broken, twin]);
  const faults = await page.locator(".symbols .faulty").allTextContents();
  assert.match(faults[0], /broken.jpg: it is not a picture/);
  assert.match(faults[1], /Ada.jpg and twin.jpg are the same picture/);
  assert.equal(await headline(), "13 cards, 4 pictures each");
  await studio.press("Undo");
  assert.equal(await page.locator(".symbols .faulty").count(), 0);
});

test("words, names, crops and deck choices reach the project", async () => {
  await studio.press("Words or emoji");
  await page.locator("#words-text").fill("ice cream\n🐶🍕");
  await Promise.all([page.waitForResponse("**/api/view"), studio.press("Add them")]);
  await page.getByLabel("Name of Ben").fill(MARKUP);
  await page.keyboard.press("Enter");
  await studio.press("Crop Cleo");
  await page.getByLabel("Zoom").fill("2");
  await page.locator("#crop-frame").press("ArrowLeft");
  await studio.press("Use this");
  await page.getByRole("tab", { name: "Deck" }).click();
  await page.getByLabel("Hexagon").check();
  await page.getByLabel("How many cards").selectOption({ label: "21 cards of 5, with 5 of ours" });
  await studio.settled();
  assert.equal(await headline(), "21 cards, 5 symbols each");

  const { folder, list } = await saveProject("plain");
  assert.match(list, /Cleo,,round,0.48 0.5,2\n/);
  assert.match(list, /\n,ice cream,.*\n🐶,.*\n🍕,/);
  assert.ok(list.includes("window.ran=1"));
  studio.run(folder, "build", "--template", "deck.yaml", "--out", "again");
  sameBytes(await pdf(), join(folder, "again/deck.pdf"));
});

test("a clash shows during the drag, bars printing, and can be undone", async () => {
  await studio.press("Rearrange card 1");
  const [symbols, start] = [page.locator("#editor .symbol"), await poses("#editor")];
  await hold(await middleOf(symbols.nth(0)), await middleOf(symbols.nth(1)));
  await page.locator("#editor .symbol.clashing").nth(1).waitFor();
  await release();
  assert.match(await page.locator("#editor-status").textContent(), /too (close|near)/);
  assert.ok(await page.locator("[data-download=pdf]").isDisabled());
  await page.keyboard.press("Control+z");
  await studio.settled();
  assert.deepEqual(await poses("#editor"), start);
});

test("a symbol is resized, turned and moved by pointer and by keyboard", async () => {
  const symbol = page.locator("#editor .symbol").first();
  const pose = async () => (await poses("#editor"))[0].match(/-?[\d.]+/g).map(Number);
  const [x, y, degrees, size] = await pose();
  await symbol.focus();
  const [centre, handle] = [
    await middleOf(page.locator(".ring")),
    await middleOf(page.locator("[data-grip=resize]")),
  ];
  await hold(
    handle,
    centre.map((at, axis) => (at + handle[axis]) / 2),
  );
  await release();
  for (const key of ["ArrowRight", "]"]) await symbol.press(key);
  await studio.settled();
  const expected = [x + 0.5, y, ((degrees + 185) % 360) - 180, size / 2];
  (await pose()).forEach((value, at) =>
    assert.ok(Math.abs(value - expected[at]) < 0.3, `${value} is not ${expected[at]}`),
  );
  await studio.press("Done");
});

test("other paper, a reload and a restart keep the moves", async () => {
  const moved = await poses("#cards");
  await page.getByRole("tab", { name: "Print" }).click();
  await page.locator("[name=paper]").selectOption("letter");
  for (const label of ["Pattern", "Picture guide", "Box"])
    await page.locator("#print").getByLabel(label).check();
  await studio.settled();
  await page.reload();
  await studio.settled();
  assert.deepEqual(await poses("#cards"), moved);
  await studio.start();
  assert.deepEqual(await poses("#cards"), moved);
});

test("the command line verifies the project and rebuilds its PDF", async () => {
  project = await saveProject("moved");
  const verdict = JSON.parse(studio.run(project.folder, "verify", "deck", "--json"));
  assert.deepEqual([verdict.holds, verdict.cards], [true, 21]);
  studio.run(project.folder, "build", "--from", "deck", "--out", "again");
  sameBytes(await pdf(), join(project.folder, "again/deck.pdf"));
});

test("the studio reopens the project", async () => {
  await studio.press("Project");
  await page.getByRole("button", { name: "Start a new deck" }).click();
  await studio.settled();
  assert.equal(await headline(), "57 cards, 8 pictures each");
  await studio.press("Project");
  await studio.choose(page.getByRole("button", { name: "Open a project" }), project.zip);
  sameBytes(await pdf(), join(project.folder, "deck/deck.pdf"));
});

test("trying a three-card deck deals three cards with one match", async () => {
  await page.getByRole("tab", { name: "Deck" }).click();
  await page.getByLabel("Three cards").check();
  await studio.settled();
  await studio.press("Try it");
  const hands = await page
    .locator("#play .card")
    .evaluateAll((cards) =>
      cards.map((card) => [...card.querySelectorAll(".symbol")].map((one) => one.ariaLabel)),
    );
  const shared = hands[0].filter((name) => hands.every((hand) => hand.includes(name)));
  assert.deepEqual([hands.length, shared.length], [3, 1]);
  const named = (name) => page.locator("#play").getByRole("button", { name, exact: true }).first();
  await named(hands[0].find((name) => name !== shared[0])).press("Enter");
  await page.getByText("Keep looking").waitFor();
  await named(shared[0]).click();
  await page.getByText(/That makes 1|1 found so far/).waitFor();
});

test("a pasted table is shown before it is added, and its columns can be changed", async () => {
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Pictures" }).click();
  await studio.press("Words or emoji");
  await page.locator("#words-text").fill("\tAnimal\tSound\n1.\tcow\tmoo\n2.\towl\thoot");
  await studio.button("Add them").click();
  await studio.button("Leave it out").click();
  await page.getByLabel("What Sound holds").selectOption("Word");
  await page.locator("#list .unused", { hasText: "cow" }).waitFor();
  await studio.press("Add 2 symbols");
  await page.getByLabel("Name of hoot").waitFor();
  assert.equal(await page.getByLabel("Name of cow").count(), 0);
});

test("no name ran as a script, and the page met no fault", async () => {
  assert.equal(await page.getByLabel(`Name of ${MARKUP}`).inputValue(), MARKUP);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.deepEqual(studio.faults, []);
});
