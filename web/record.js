// Asks the module for what the page needs before the module has arrived. `packager` runs it.
// Usage: node web/record.js FOLDER LANGUAGE...  The folder holds the module and its extras, and gets the answers.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const folder = argv[2];
const pieces = [];
let language;

// The storage of a first visit, which is empty. The calls are declared in src/browser/host.rs.
globalThis.studioHost = {
  names: () => [],
  write() {},
  remove() {},
  language: () => language,
  isTemporary: () => false,
  isOnlyTab: () => true,
  isOvertaken: () => false,
  extra: (name) => readFileSync(join(folder, name)),
  report() {},
  take: (bytes) => pieces.push(bytes.slice()),
};

const { initSync, Studio } = await import(pathToFileURL(join(folder, "module.mjs")));
initSync({ module: readFileSync(join(folder, "module.wasm")) });

async function record(studio, address, name) {
  const reply = studio.handle("GET", address, new Uint8Array());
  if (reply.status() !== 200) throw new Error(`${address} has the status ${reply.status()}`);
  reply.send_body();
  const answer = new Blob(pieces.splice(0));
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, new Uint8Array(await answer.arrayBuffer()));
  return answer;
}

for (language of argv.slice(3)) {
  const studio = new Studio(
    ...["emoji-names", "picture-names"].map((name) => readFileSync(join(folder, name), "utf8")),
  );
  studio.handle("POST", "/api/change", new TextEncoder().encode('{"do":"greet","paper":"a4"}'));
  const view = await record(studio, "/api/view", `sample/${language}.json`);
  const { faces, themes, topics } = JSON.parse(await view.text());
  const makings = ["ours", `words.${language}`, `sums.${language}`];
  const images = [
    ...Object.keys(faces).map((key) => [`face/${key}`, `sample/${key}.png`]),
    ...[...makings, ...[...themes, ...topics].map(({ name }) => name)].map((name) => [
      `sample/${name}`,
      `ideas/${name}.png`,
    ]),
  ];
  for (const [image, name] of images)
    if (!existsSync(join(folder, name))) await record(studio, `/api/image/${image}`, name);
}
