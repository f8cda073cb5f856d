// Notes that outlast a reload of this tab, where the browser allows that.

/** @type {Map<string, any>} */
const notes = new Map();

/** @type {(key: string, note?: unknown) => void} Without a note, the last is forgotten. */
export function remember(key, note) {
  notes.set(key, note);
  try {
    sessionStorage.setItem(`dobble-maker-${key}`, JSON.stringify(note ?? null));
  } catch {
    // It lasts until the reload, then.
  }
}

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return notes.has(key)
      ? notes.get(key)
      : JSON.parse(sessionStorage.getItem(`dobble-maker-${key}`) ?? "null");
  } catch {
    return undefined;
  }
}
