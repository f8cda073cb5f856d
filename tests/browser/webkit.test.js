// The main journey in WebKit, the engine of every iPhone's browser. WebKitGTK is driven by plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { sameBytes } from "./harness.js";
import { IS_STATIC, fixture, makeHost } from "./host.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function startWebKit(t, folder) {
  const port = await freePort();
  const env = {
    ...process.env,
    HOME: folder,
    LANG: "C.UTF-8",
    // Its sandbox needs what a container does not allow.
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  t.after(() => process.kill(-driver.pid));

  async function ask(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  while (!(await ask("status").catch(() => false))) await pause(200, 0, { signal: t.signal });
  const { sessionId } = await ask("session", { capabilities: {} });
  return (path, body) => ask(`session/${sessionId}/${path}`, body);
}

/** Runs in the page, which then saves as an iPhone's app does. */
function asHomeScreenApp() {
  const share = async ({ files: [file] }) => {
    const reader = new FileReader();
    reader.onload = () => (window.shared = { name: file.name, base64: reader.result.split(",")[1] });
    reader.readAsDataURL(file);
  };
  Object.assign(navigator, { standalone: true, canShare: () => true, share });
}

test("in WebKit, photos are added, named, cropped and printed", { timeout: 300_000 }, async (t) => {
  const host = makeHost();
  const browser = await startWebKit(t, host.folder);
  t.after(host.close);
  const run = (script, ...args) =>
    browser("execute/sync", { script: `return (${script})(...arguments)`, args });
  async function until(script, ...args) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
      const answer = await run(script, ...args);
      if (answer) return answer;
      await pause(100);
    }
    assert.fail(`waited in vain for ${args[0] ?? script}: ${await run(() => document.body.innerText)}`);
  }
  const found = async (selector) =>
    Object.values(await until((wanted) => document.querySelector(wanted), selector))[0];
  const settled = () => found("main[aria-busy=false]");
  /** WebDriver does not wait for a control that is being drawn again, nor scroll to one that is half hidden. */
  async function press(selector) {
    const end = Date.now() + PATIENCE_MS;
    async function click() {
      const element = await found(selector);
      await run((wanted) => document.querySelector(wanted).scrollIntoView({ block: "center" }), selector);
      return browser(`element/${element}/click`, {}).then(() => true);
    }
    const unlessLate = (fault) => Date.now() > end && assert.fail(`${selector}: ${fault.message}`);
    while (!(await click().catch(unlessLate))) await pause(100);
    await settled();
  }
  const type = async (selector, text) => browser(`element/${await found(selector)}/value`, { text });
  async function saved(selector) {
    await run(() => delete window.shared);
    await press(selector);
    await press("#ready[open] #ready-share");
    const { name, base64 } = await until(() => window.shared);
    writeFileSync(join(host.folder, name), Buffer.from(base64, "base64"));
    return join(host.folder, name);
  }

  await browser("window/rect", { width: 500, height: 900 });
  await browser("url", { url: await host.start() });
  await found("[data-download=pdf]:enabled");
  await press("[name=making][value=family]");
  const photos = ["version-2/photos/Ada.jpg", "version-2/photos/Ball.jpg", "pictures/turned.heic"];
  await type("#pick-files", photos.map(fixture).join("\n"));
  await found("[aria-label='Name of Ada']");
  await settled();
  await press("#alerts .cures button");
  await found("[data-download=pdf]:enabled");
  await press("[aria-label='Name of Ada']");
  await type("[aria-label='Name of Ada']", "Granny\uE007");
  await found("[aria-label='Crop Granny']");
  await press("[aria-label='Crop Ball']");
  // The photo pushes the controls down as it arrives.
  await found("#crop-area[aria-busy=false]");
  await press("[name=crop-kind][value=rounded]");
  await found("[name=crop-kind][value=rounded]:checked");
  await press("#crop-apply");
  await found("#cropper:not([open])");
  await settled();

  // A browser that is driven is a private one, in which WebKit stores no files. The page must say so.
  if (IS_STATIC) await until(() => document.querySelector("#advice").innerText.includes("store nothing"));
  else await browser("refresh", {});
  await found("[aria-label='Crop Granny']");
  await run(asHomeScreenApp);
  await press("#play-open");
  await press("#play-reveal");
  await found("#play .symbol.found");
  await press("#play [data-close]");
  const pdf = readFileSync(await saved("[data-download=pdf]"));
  await press("#shelf-open");
  const folder = host.unpack(await saved("[data-download=project]"), "project");
  assert.match(readFileSync(join(folder, "symbols.csv"), "utf8"), /Granny.*\n.*Ball,,rounded/);
  host.run(folder, "build", "--from", "deck", "--out", "again");
  sameBytes(pdf, join(folder, "again/deck.pdf"));
});
