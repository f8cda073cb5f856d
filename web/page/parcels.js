// The open deck's pictures as the cutters have left them, which the session then need not decode.

/** @import { Chore, Delivery } from "./messages.js" */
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
 * Has the cutters do those that are neither done nor under way, and returns what there is to wait for.
 * @param {Chore[]} chores
 * @param {Map<string, File>} files
 * @param {(path: string, thumbnail: Blob) => void} [show]
 */
export function order(chores, files, show) {
  const undone = chores.filter(({ name, isDone }) => !isDone && !parcel(name, files));
  return [...new Set(undone.map(({ path }) => path))].flatMap((path) => {
    const file = files.get(path);
    if (!file) return [];
    const names = [...new Set(undone.filter((chore) => chore.path === path).map(({ name }) => name))];
    const fresh = names.filter((name) => !ordered.has(keyOf(name, file)));
    /** @param {Delivery} delivery */
    const take = ({ chore, settled, parcel, thumbnail }) => {
      keepMade(keyOf(settled, file), parcel);
      settledAs.set(keyOf(chore, file), keyOf(settled, file));
      ordered.delete(keyOf(chore, file));
      show?.(path, thumbnail);
    };
    const work = fresh.length > 0 && haveCut(path, file, fresh).then((deliveries) => deliveries.forEach(take));
    if (work) fresh.forEach((name) => ordered.set(keyOf(name, file), work));
    return [Promise.all(names.map((name) => ordered.get(keyOf(name, file))))];
  });
}

/**
 * Calls off all other work, and returns a test of whether something that was made is still wanted.
 * @param {{ chores: Chore[], waiting: string[] }} wanted `waiting` has the paths of uploads.
 * @param {Map<string, File>} files
 * @returns {(name: string) => boolean}
 */
export function narrowTo({ chores, waiting }, files) {
  const names = new Set(chores.map(({ name }) => name));
  dropAssignments(({ path, file, chores }) => {
    const isWanted = waiting.includes(path) || chores.some((name) => names.has(name));
    if (!isWanted) chores.forEach((name) => ordered.delete(keyOf(name, file)));
    return isWanted;
  });
  const keys = chores.flatMap(({ name, path }) => [files.get(path)].flatMap((file) => (file ? keyOf(name, file) : [])));
  return (name) =>
    name.startsWith(PREFIX) &&
    (keys.some((key) => name === (settledAs.get(key) ?? key)) || waiting.includes(pathIn(name)));
}
