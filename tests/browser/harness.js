// A real studio and a real Chromium, with everything that they write in one temporary folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const program = process.env.DOBBLE_MAKER;

export async function openStudio() {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  page.setDefaultTimeout(60_000);
  // Whatever models this computer has are out of sight.
  const env = { ...process.env, XDG_DATA_HOME: join(folder, "data"), DOBBLE_MAKER_MODELS: "" };
  let server;

  const studio = {
    page,
    folder,
    /** Script errors, and whatever the content security policy had to block. */
    faults: [],

    /** Stops the server if it is running, starts it, and opens its page. */
    async start() {
      if (server?.kill()) await once(server, "exit");
      server = spawn(program, ["studio", "--port", "0", "--no-open"], {
        env,
        stdio: ["ignore", "pipe", "ignore"],
      });
      const [line] = await once(server.stdout, "data");
      await page.goto(String(line).match(/http:\S+/)[0]);
      await studio.settled();
    },

    async close() {
      await browser.close();
      if (server?.kill()) await once(server, "exit");
      rmSync(folder, { recursive: true });
    },

    settled: () => page.locator("main[aria-busy=false]").waitFor(),

    button: (name) => page.getByRole("button", { name, exact: true }),

    async press(name) {
      await studio.button(name).last().click();
      await studio.settled();
    },

    async choose(opener, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
      await Promise.all([page.waitForResponse("**/api/view"), chooser.setFiles(files)]);
      await studio.settled();
    },

    async download(button, name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      await download.saveAs(join(folder, name));
      return join(folder, name);
    },

    /** Runs the command line, and throws unless it succeeds. */
    run: (cwd, ...words) => execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" }),

    /** A folder of JPEGs that fill their frames, each with a portrait of its own. */
    async paintPhotos(names) {
      const photos = join(folder, "photos");
      mkdirSync(photos, { recursive: true });
      for (const [at, name] of names.entries()) {
        writeFileSync(join(photos, `${name}.jpg`), await page.evaluate(portrait, at), "base64");
      }
      return photos;
    },
  };
  page.on("pageerror", (fault) => studio.faults.push(fault.message));
  page.on(
    "console",
    (line) => /Content Security Policy/.test(line.text()) && studio.faults.push(line.text()),
  );
  return studio;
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
