// Changes that the session has yet to take, as when they wait behind a layout. They outlast the page, and the
// next one sends them.

/** @import { Change } from "./types.js" */
/** @typedef {{ request: Change, terms: Record<string, string> }} Letter */

const PREFIX = "dobble-maker-unsent ";
const TYPED = "dobble-maker-typed";
/** Each page has its own, and they sort by age. */
const KEY = `${PREFIX}${Date.now()} ${Math.random()}`;

/** @type {Set<Letter>} */
const waiting = new Set();

function store() {
  try {
    if (waiting.size > 0) localStorage.setItem(KEY, JSON.stringify([...waiting]));
    else localStorage.removeItem(KEY);
  } catch {
    // Where the browser stores nothing, they last only as long as the page.
  }
}

/** @param {Letter} letter */
export function keep(letter) {
  waiting.add(letter);
  store();
}

/** @param {Letter} letter */
export function forget(letter) {
  waiting.delete(letter);
  store();
}

/**
 * Keeps typed words until they have reached the session, and returns those that were kept before.
 * @param {string} typed
 */
export function swapTyped(typed) {
  try {
    const before = localStorage.getItem(TYPED) ?? "";
    if (typed) localStorage.setItem(TYPED, typed);
    else localStorage.removeItem(TYPED);
    return before;
  } catch {
    return "";
  }
}

/**
 * Takes those that earlier pages have left.
 * @returns {Letter[]}
 */
export function leftBehind() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== KEY);
    return keys.sort().flatMap((key) => {
      const letters = localStorage.getItem(key);
      localStorage.removeItem(key);
      return JSON.parse(letters ?? "[]");
    });
  } catch {
    return [];
  }
}
