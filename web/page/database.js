// The decks' files in IndexedDB, mirrored as handles that can be read without waiting.
// Every release must find them here, so the database's name and stores never change.

/** The key, among the files, of a number that changes with every commit from any tab. */
const STAMP = "";

export class Overtaken extends Error {}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(transaction: IDBTransaction) => Promise<unknown>} */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });

function open() {
  const opening = indexedDB.open("dobble-maker", 1);
  opening.onupgradeneeded = () =>
    ["files", "extras"].forEach((name) => opening.result.createObjectStore(name));
  return result(opening);
}

/** Resolves to undefined where the browser refuses storage. */
async function connect() {
  try {
    const connection = await open();
    // Safari's private windows have a database, and refuse files. One that is full can still be read.
    const trial = connection.transaction("extras", "readwrite");
    trial.objectStore("extras").put(new Blob(["?"]), "trial");
    await completion(trial).catch((fault) => fault.name === "QuotaExceededError" || Promise.reject(fault));
    return connection;
  } catch {
    return undefined;
  }
}

let connecting = connect();
/** @type {number | undefined} */
let stamp;

/** @param {Error} fault Safari cuts a tab off from its database while it is in the background. */
export const isCut = ({ name }) => name === "InvalidStateError" || name === "UnknownError";

/** Resolves to whether it could. */
export async function reconnect() {
  try {
    const fresh = await open();
    (await connecting)?.close();
    connecting = Promise.resolve(fresh);
    return true;
  } catch {
    return false;
  }
}

export const isRefused = async () => !(await connecting);

export async function isEmpty() {
  const store = (await connecting)?.transaction("files").objectStore("files");
  return store === undefined || (await result(store.count())) === 0;
}

/**
 * @param {"files" | "extras"} name
 * @returns {Promise<Map<string, File>>}
 */
export async function everything(name) {
  const store = (await connecting)?.transaction(name).objectStore(name);
  if (!store) return new Map();
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  const all = new Map(keys.map((key, at) => [String(key), values[at]]));
  if (name === "files") stamp = all.get(STAMP);
  all.delete(STAMP);
  return all;
}

/** It is that of the files as they were last read or written here. */
export const knownStamp = () => stamp;

export async function storedStamp() {
  const store = (await connecting)?.transaction("files").objectStore("files");
  return store && result(store.get(STAMP));
}

/** Whether another tab has committed since the files were read. */
export const isBehind = async () => (await storedStamp()) !== stamp;

/**
 * All of the changes or none. Resolves to the files that were written, by handles that hold no memory.
 * @param {"files" | "extras"} name
 * @param {Map<string, File | undefined>} changes
 * @returns {Promise<[string, File][]>}
 */
export async function commit(name, changes) {
  const connection = await connecting;
  if (!connection || changes.size === 0) return [];
  const transaction = connection.transaction(name, "readwrite");
  const [store, done] = [transaction.objectStore(name), completion(transaction)];
  const next = name === "files" ? Math.random() : undefined;
  try {
    if (name === "files" && (await result(store.get(STAMP))) !== stamp) throw new Overtaken();
    changes.forEach((file, key) => (file ? store.put(file, key) : store.delete(key)));
    if (next) store.put(next, STAMP);
  } catch (fault) {
    // Or the writes before the one that threw would be committed by themselves.
    done.catch(() => {});
    transaction.abort();
    throw fault;
  }
  await done;
  stamp = next ?? stamp;
  const stored = connection.transaction(name).objectStore(name);
  const written = [...changes].filter(([, file]) => file);
  return Promise.all(written.map(async ([key, file]) => [key, (await result(stored.get(key))) ?? file]));
}

/**
 * A browser that is full allows a transaction that only deletes, so the stamp is changed by deleting it.
 * @param {string[]} names
 */
export async function erase(names) {
  const transaction = (await connecting)?.transaction("files", "readwrite");
  if (!transaction) return;
  [...names, STAMP].forEach((name) => transaction.objectStore("files").delete(name));
  await completion(transaction);
  stamp = undefined;
}
