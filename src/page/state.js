// The newest view of the project, and the one way to change it. Whatever happens, the page is drawn from it.

/** @import { Change, Settings, View } from "./types.js" */
import { Refusal, fetchStamp, fetchView, mendImages, sendChange } from "./api.js";
import { say } from "./catalogue.js";
import { complain, dismissRead, tell, whileBusy } from "./feedback.js";
import { afterPress } from "./press.js";
import { noteRefusal } from "./refusals.js";

const PULSE_MS = 1000;

/** @type {View | undefined} */
let view;
/** @type {((view: View) => void)[]} */
const listeners = [];
/** Changes are sent one after another, so that they arrive in order. */
let queue = Promise.resolve(true);
/** @type {Promise<unknown>} */
let lastShown = queue;
let newest = 0;
let unfinished = 0;
/** @type {Set<Promise<unknown>>} Files that are on their way, and will make a change. */
const arrivals = new Set();
/** @type {Refusal | undefined} */
let silence;

export const current = () => view;

/** Why the session cannot be reached, if it cannot. */
export const whySilent = () => silence;

/** Resolves once every change so far has reached the session. */
export const changesSent = () => queue;

/** Resolves once every change made in this window is on the screen, those of files that are arriving too. */
export async function settled() {
  while (unfinished > 0 || arrivals.size > 0) await Promise.all([lastShown, ...arrivals]);
}

/** @type {typeof whileBusy} */
export function whileArriving(doing, work) {
  const arrival = whileBusy(doing, work).finally(() => arrivals.delete(arrival));
  arrivals.add(arrival);
  return arrival;
}

/** @param {(view: View) => void} listener */
export function onView(listener) {
  listeners.push(listener);
}

/** @param {View} [newer] */
export async function redraw(newer) {
  await afterPress();
  view = newer ?? view;
  for (const listener of listeners) if (view) listener(view);
}

/** @param {string} doing */
function refresh(doing) {
  const turn = ++newest;
  return whileBusy(doing, async () => {
    await queue;
    // The session drops its work for a newer change, and only the newest change shows the result.
    const fetched = turn === newest ? await fetchView().catch(heard) : undefined;
    if (fetched) silence = undefined;
    if (turn === newest) await redraw(fetched);
  });
}

/**
 * @param {Refusal} [fault]
 * @returns {undefined}
 */
function heard(fault) {
  if (!view && !silence && fault) complain(fault);
  silence = fault;
}

/**
 * Resolves to whether the change was made.
 * @param {Change} request
 * @param {{ doing?: string, field?: Element }} [how] `field` is where a refusal belongs.
 */
export async function change(request, { doing = say("page-laying-out"), field } = {}) {
  dismissRead();
  const terms = { ...(view && { deck: String(view.open) }) };
  const made = (queue = queue.then(async () => {
    const answer = await sendChange(request, terms).catch((/** @type {Refusal} */ fault) => fault);
    const fault = answer instanceof Refusal ? answer : undefined;
    if (field) noteRefusal(field, fault);
    if (!(answer instanceof Refusal)) tell(...answer);
    else if (!field) complain(answer);
    return !fault;
  }));
  unfinished++;
  await (lastShown = refresh(doing).finally(() => unfinished--));
  return made;
}

/** @type {(settings: Settings, field?: Element) => Promise<boolean>} */
export const set = (settings, field) => change({ do: "set", settings }, { field });

/**
 * A setting as it is now, given or not.
 * @param {string} key
 */
export const setting = (key) => view?.settings[key] ?? view?.defaults[key];

/** Catches up with other windows, and notices when the studio stops and starts. */
export async function watch() {
  for (;;) {
    await new Promise((later) => setTimeout(later, PULSE_MS));
    if (document.hidden || unfinished > 0) continue;
    const wasSilent = silence;
    const stamp = await fetchStamp().catch(heard);
    if (!stamp) {
      if (!wasSilent) await redraw();
    } else if (unfinished === 0 && (wasSilent || stamp !== view?.stamp)) {
      await refresh("");
      mendImages();
    }
  }
}
