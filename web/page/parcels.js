// The open deck's pictures as the cutters have left them, which the session then need not decode.

/** @import { Chore, Delivery, Memory } from "./messages.js" */
/** @typedef {{ chores: Chore[], waiting: string[] }} Wanted `waiting` has the paths of uploads. */
/** @typedef {Omit<Memory, "files"> & { files: Map<string, File> }} Store */

import { dropAssignments, haveCut } from "./cutters.js";
import { keepMade, made } from "./made.js";

const PREFIX = "parcel/";

/** @type {Map<string, string>} A parcel is kept under the chore that names its cut, and the one that chose it leads there. */
const settledAs = new Map();
/** @type {Map<string, Promise<unknown>>} Those that are under way, and those that no cutter could do. */
const ordered = new Map();

/**
 * A path may be given to another file once the first is deleted, so the key tells which it was.
 * @type {(chore: string, file: File) => string}
 */
const keyOf = (chore, file) => `${PREFIX}${file.lastModified} ${file.size} ${chore}`;

/** @type {(key: string) => string} */
const pathIn = (key) => JSON.parse(key.slice(key.indexOf("{"))).path;

/** @type {(chore: string, files: Map<string, File>) => File | undefined} */
export function parcel(chore, files) {
  const file = files.get(pathIn(chore));
  const key = file && keyOf(chore, file);
  return key ? made(settledAs.get(key) ?? key) : undefined;
}

/**
 * Has the cutters do those of one file's chores that are not under way, and resolves when all are over.
 * @type {(path: string, file: File, names: string[], isShown: boolean) => Promise<unknown>}
 */
function order(path, file, names, isShown) {
  /** @param {Delivery} delivery */
  function take({ chore, settled, parcel, thumbnail }) {
    const key = keyOf(settled, file);
    keepMade(key, parcel);
    // Only the parcel of a chore that chose its cut tells what was noticed.
    for (const [earlier, to] of settledAs) if (to === key) settledAs.delete(earlier);
    settledAs.set(keyOf(chore, file), key);
    ordered.delete(keyOf(chore, file));
    if (isShown) postMessage({ path, thumbnail });
  }
  const fresh = names.filter((name) => !ordered.has(keyOf(name, file)));
  if (fresh.length > 0) {
    const work = haveCut(path, file, fresh).then((deliveries) => deliveries.forEach(take));
    fresh.forEach((name) => ordered.set(keyOf(name, file), work));
  }
  return Promise.all(names.map((name) => ordered.get(keyOf(name, file))));
}

/** @type {(chores: Chore[], store: Store, isShown: boolean) => Promise<unknown>[]} One for each file that is not done. */
function orderAll(chores, { files, deadly, isAlone }, isShown) {
  const undone = chores.filter(({ name, isDone }) => !isDone && !parcel(name, files));
  return [...new Set(undone.map(({ path }) => path))].flatMap((path) => {
    const file = files.get(path);
    if (!file || isAlone || deadly.includes(path)) return [];
    const names = undone.filter((chore) => chore.path === path).map(({ name }) => name);
    return order(path, file, [...new Set(names)], isShown);
  });
}

/** @type {(chores: Chore[], store: Store) => void} For an upload, whose thumbnail the page is then sent. */
export const cutAhead = (chores, store) => void orderAll(chores, store, true);

/**
 * Calls off all other work, and resolves when the cutters have done what they can.
 * @type {(wanted: Wanted, store: Store, count: (done: number, total: number) => unknown) => Promise<unknown>}
 */
export function cutAll({ chores, waiting }, store, count) {
  const names = new Set(chores.map(({ name }) => name));
  dropAssignments(({ path, file, chores }) => {
    const isWanted = waiting.includes(path) || chores.some((name) => names.has(name));
    if (!isWanted) chores.forEach((name) => ordered.delete(keyOf(name, file)));
    return isWanted;
  });
  const work = orderAll(chores, store, false);
  const total = new Set(chores.map(({ path }) => path)).size;
  let done = total - work.length;
  return Promise.all(work.map((one) => one.then(() => count(++done, total))));
}

/** @type {(wanted: Wanted, files: Map<string, File>) => (name: string) => boolean} A test of what has been made. */
export function wantedParcels({ chores, waiting }, files) {
  const keys = new Set();
  for (const { name, path } of chores) {
    const file = files.get(path);
    if (file) keys.add(settledAs.get(keyOf(name, file)) ?? keyOf(name, file));
  }
  return (name) => keys.has(name) || (name.startsWith(PREFIX) && waiting.includes(pathIn(name)));
}
