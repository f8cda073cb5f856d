// Asks the module for what the page needs before the module has arrived. `packager` runs it.
// Usage: node web/record.js FOLDER, which holds module.mjs and module.wasm, and gets the answers.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const folder = argv[2];
const pieces = [];

// The storage of a first visit, which is empty. The calls are declared in src/browser/host.rs.
globalThis.studioHost = {
  names: () => [],
  isTemporary: () => false,
  isOnlyTab: () => true,
  report() {},
  take: (bytes) => pieces.push(bytes.slice()),
};

const { initSync, Studio } = await import(pathToFileURL(join(folder, "module.mjs")));
initSync({ module: readFileSync(join(folder, "module.wasm")) });
const studio = new Studio("");

async function record(address, name) {
  const reply = studio.handle("GET", address, new Uint8Array());
  if (reply.status() !== 200) throw new Error(`${address} has the status ${reply.status()}`);
  reply.send_body();
  const answer = new Blob(pieces.splice(0));
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, new Uint8Array(await answer.arrayBuffer()));
  return answer;
}

const view = await record("/api/view", "sample/view.json");
for (const key of Object.keys(JSON.parse(await view.text()).faces))
  await record(`/api/image/face/${key}`, `sample/${key}.png`);
