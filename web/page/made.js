// What has been made for the open deck, and is kept only so that nobody waits for it twice: its pictures as they were
// cut out, its images and its last view. Any of it may be missing.

import { commit, everything, knownStamp, storedStamp } from "./database.js";
import { VERSION } from "./version.js";

/** Among the extras. Another version might have made something else. */
export const MADE = `made/${VERSION}/`;

/** @type {Map<string, File>} */
let kept = new Map();
/** @type {Map<string, File | undefined>} */
let unsaved = new Map();
let hasRoom = true;

export async function openMade() {
  const own = [...(await everything("extras"))].filter(([key]) => key.startsWith(MADE));
  kept = new Map(own.map(([key, file]) => [key.slice(MADE.length), file]));
}

/** @param {string} name */
export const made = (name) => kept.get(name);

/** @type {(name: string, file: File) => void} */
export function keepMade(name, file) {
  kept.set(name, file);
  if (hasRoom) unsaved.set(MADE + name, file);
}

/** @param {(name: string) => boolean} isWanted */
function keepOnly(isWanted) {
  for (const name of [...kept.keys()].filter((name) => !isWanted(name))) {
    kept.delete(name);
    unsaved.set(MADE + name, undefined);
  }
}

/** @type {(path: string, png: Blob) => void} */
export function keepImage(path, png) {
  if (/^image\/(face|close-up|back|extra)\//.test(path)) keepMade(path, new File([png], "image"));
}

/**
 * All else is given up, but for the view's images and what `isWanted`.
 * @type {(view: Blob, language: string, isWanted: (name: string) => boolean) => Promise<void>}
 */
export async function keepView(view, language, isWanted) {
  keepMade("view", new File([view], `${knownStamp()} ${language}`));
  const { faces, stamp } = JSON.parse(await view.text());
  // A face's key may have its colours after it.
  const isShown = (/** @type {string} */ name) =>
    (name.split("/")[2] ?? "").split("-")[0] in faces || name.endsWith(`?${stamp}`);
  keepOnly((name) => name === "view" || isWanted(name) || isShown(name));
}

/** @param {string} language Resolves to undefined if anything has been stored since it was kept, in any tab. */
export async function keptView(language) {
  const view = made("view");
  return view?.name === `${await storedStamp()} ${language}` ? view : undefined;
}

export async function saveMade() {
  const batch = [...unsaved];
  unsaved = new Map();
  // Deleting goes by itself, since a deck that is gone must leave no picture behind even in a browser that is full.
  const [gone, added] = [false, true].map(
    (has) => new Map(batch.filter(([, file]) => Boolean(file) === has)),
  );
  await commit("extras", gone).catch(() => {});
  for (const [key, stored] of await commit("extras", added).catch(() => [])) {
    const name = key.slice(MADE.length);
    if (kept.get(name) === added.get(key)) kept.set(name, stored);
  }
}

/** The user's own files come first. */
export async function giveUpRoom() {
  hasRoom = false;
  keepOnly(() => false);
  await saveMade();
}
