// The static page's size, speed and memory in Chromium on Linux. It exits with 1 if a target is missed.
// Usage: DOBBLE_MAKER=PROGRAM STUDIO=page node tests/browser/bench.js FOLDER-OF-57-PHOTOS

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openStudio } from "./harness.js";
import { DIST } from "./site.js";

const RUNS = 5;

function report(what, value, unit, most) {
  console.log(`${what}: ${value.toFixed(2)} ${unit}${most ? ` (at most ${most})` : ""}`);
  if (value > most) process.exitCode = 1;
}

async function bestSeconds(work) {
  const times = [];
  while (times.length < RUNS) times.push(await work());
  return Math.min(...times) / 1000;
}

/** The peak of the busiest process that draws pages, which holds their workers too. */
function peakMegabytes() {
  const ids = execFileSync("pgrep", ["-f", "chromium.*--type=renderer"], { encoding: "utf8" })
    .trim()
    .split("\n");
  return Math.max(
    ...ids.map((id) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000),
  );
}

let studio = await openStudio();
let { page } = studio;
const { host } = studio;
await page.waitForFunction(() => navigator.serviceWorker.controller);
const megabytes = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0) / 1e6;
const asked = [...new Set(host.site.asked)];
const isOfTheWorker = (name) => name.startsWith("page/") && name.endsWith(".gzip");
report("The module, gzipped", megabytes(["page/module.wasm.gzip"]), "MB", 5);
report("The page and its sample, gzipped", megabytes(asked.filter((name) => !isOfTheWorker(name))), "MB");
report("All that a first visit fetches, gzipped", megabytes(asked), "MB");

host.env.RAYON_NUM_THREADS = "1";
const timeOf = (...flags) =>
  bestSeconds(() => {
    const start = performance.now();
    host.run(host.folder, "build", ...flags);
    return performance.now() - start;
  });
// A rebuild does all but the layout.
const native = (await timeOf()) - (await timeOf("--from", "deck"));
await page.waitForTimeout(3000);
const layout = await bestSeconds(() =>
  page.evaluate(async () => {
    const [start, table] = [performance.now(), document.querySelector("main")];
    document.querySelector("#shuffle-all").click();
    while (table.ariaBusy === "true") await new Promise((later) => setTimeout(later, 5));
    return performance.now() - start;
  }),
);
report("The program's layout of the classic deck, on one thread", native, "s");
report("The page's layout of it, from the click to the cards", layout, "s");
report("The one over the other", layout / native, "times", 2);
await studio.close();

studio = await openStudio();
({ page } = studio);
page.setDefaultTimeout(600_000);
await page.evaluate(() => {
  Object.assign(window, { longest: 0, sayings: new Set() });
  const note = (tasks) =>
    (window.longest = Math.max(window.longest, ...tasks.getEntries().map((one) => one.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
  const busy = document.querySelector("#busy");
  new MutationObserver(() => window.sayings.add(busy.textContent)).observe(busy, { childList: true });
});
const photos = readdirSync(process.argv[2]).map((name) => join(process.argv[2], name));
const start = performance.now();
await studio.choose("Choose pictures", photos);
report(`${photos.length} photos, from choosing them to the cards`, (performance.now() - start) / 1000, "s");
await studio.pdf();
report("Peak memory, up to the PDF", peakMegabytes(), "MB", 1000);
report("The page's longest task", await page.evaluate(() => window.longest), "ms", 500);
report("Steps of progress shown", await page.evaluate(() => window.sayings.size), "");
await studio.press("My decks");
await studio.download("Save the project", "photos.zip");
report("Peak memory, with the project saved", peakMegabytes(), "MB");
await studio.close();
