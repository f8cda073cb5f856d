// The newest view of the project, and the one way to change it.

/** @import { Settings, View } from "./types.js" */
import { fetchView, sendChange } from "./api.js";
import { complain, tell, whileBusy } from "./feedback.js";

/** @type {View | undefined} */
let view;
/** @type {((view: View) => void)[]} */
const listeners = [];
/** Changes are sent one after another, so that they arrive in order. */
let queue = Promise.resolve();
let newest = 0;

export const current = () => view;

/** Resolves once every change so far has reached the server. */
export const changesSent = () => queue;

/** @param {(view: View) => void} listener */
export function onView(listener) {
  listeners.push(listener);
}

/** @param {string} doing */
export function refresh(doing) {
  const turn = ++newest;
  return whileBusy(doing, async () => {
    await queue;
    // The server drops its work for a newer change, and only the newest change shows the result.
    const fetched = turn === newest && (await fetchView());
    if (fetched && turn === newest) {
      view = fetched;
      listeners.forEach((listener) => listener(fetched));
    }
  });
}

/** @param {{ do: string } & Record<string, unknown>} request */
export function change(request, doing = "Laying out the cards…") {
  queue = queue.then(() => sendChange(request)).then((remarks) => tell(...remarks), complain);
  return refresh(doing);
}

/** @param {Settings} settings */
export const set = (settings) => change({ do: "set", settings });

/**
 * A setting as it is now, given or not.
 * @param {string} key
 */
export const setting = (key) => current()?.settings[key] ?? current()?.defaults[key];
