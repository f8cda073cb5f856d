// The sample deck's view and images, as web/record.js took them from the module.

/** @import { View } from "./types.js" */
import { isEmpty } from "./database.js";

/** @type {string[]} The paths of the images that lie beside the page. */
let images = [];

/** @param {string} name */
async function recorded(name) {
  const response = await fetch(`sample/${name}`).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/**
 * Resolves to undefined for anyone who has a deck of their own here.
 * @returns {Promise<View | undefined>}
 */
export async function fetchSample() {
  // A page that is kept for use offline has its module at hand, and may be older than the site's sample.
  if (navigator.serviceWorker?.controller || !(await isEmpty())) return undefined;
  const view = await (await recorded("view.json"))?.json().catch(() => undefined);
  images = Object.keys(view?.faces ?? {}).map((key) => `image/face/${key}`);
  return view;
}

/** @param {string} path */
export const sampleImage = (path) =>
  images.includes(path) ? recorded(`${path.split("/").at(-1)}.png`) : undefined;
