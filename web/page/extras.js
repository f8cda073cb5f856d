// The files beside the page that are fetched when first needed, and then kept for use offline.

import { commit, everything } from "./database.js";
import { MADE } from "./made.js";

/** @type {Map<string, File>} */
let kept = new Map();
/** @type {Map<string, File | undefined>} */
let unsaved = new Map();
let edition = "";

/** @param {string} current Changes when any of the files does. */
export async function openExtras(current) {
  [edition, kept] = [current, await everything("extras")];
  for (const key of [...kept.keys()].filter((key) => !key.startsWith(edition))) {
    kept.delete(key);
    if (!key.startsWith(MADE)) unsaved.set(key, undefined);
  }
}

/** @param {string} name */
export const keptExtra = (name) => kept.get(`${edition}/${name}`);

/**
 * The session cannot wait, so this is a request that blocks, as a worker's may.
 * @param {string} name
 */
export function extra(name) {
  const key = `${edition}/${name}`;
  if (kept.has(key)) return kept.get(key);
  postMessage({ doing: "page-fetching-extra", args: { kind: name.split(/[/.]/)[0] } });
  const request = new XMLHttpRequest();
  request.open("GET", `../extras/${key}`, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  // Some hosts and hotel networks answer every address with a page.
  if (request.status !== 200 || request.getResponseHeader("content-type")?.includes("html")) return undefined;
  const file = new File([request.response], name);
  kept.set(key, file);
  unsaved.set(key, file);
  return file;
}

export async function saveExtras() {
  const changes = unsaved;
  unsaved = new Map();
  // With no room for them, they are fetched again next time.
  await commit("extras", changes).catch(() => {});
}
