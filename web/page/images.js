// The session's images, as addresses that an element can show.

import { lastImage } from "./reopening.js";
import { sampleImage } from "./sample.js";

/** @type {Map<string, Promise<string>>} A face's name changes whenever it does. */
const faces = new Map();
/** @type {Set<string>} Paths whose stored images could not be shown, as when Safari has cut the storage off. */
const spoilt = new Set();
/** @type {WeakMap<Element, () => void>} */
const unseen = new WeakMap();
const onlooker = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    onlooker.unobserve(target);
    unseen.get(target)?.();
  }
});

/**
 * @param {(path: string) => Promise<Response>} ask
 * @returns {(node: Element, attribute: string, path: string) => void}
 */
export function imageLoader(ask) {
  /** @param {string} path */
  async function addressOf(path) {
    const stored = !spoilt.has(path) && (await lastImage(path));
    if (stored) return URL.createObjectURL(stored);
    const response = (await sampleImage(path)) ?? (await ask(path));
    if (!response.ok) throw new Error(path);
    return URL.createObjectURL(await response.blob());
  }

  /** @type {(node: Element, attribute: string, path: string) => Promise<void>} */
  async function show(node, attribute, path) {
    const address = faces.get(path) ?? addressOf(path);
    // The worker may be busy, and the small image is at hand.
    const standIn = !faces.has(path) && faces.get(path.replace("/close-up/", "/face/"));
    if (/^image\/(face|close-up)\//.test(path)) faces.set(path, address);
    else node.addEventListener("load", async () => URL.revokeObjectURL(await address), { once: true });
    function showAfresh() {
      if (faces.get(path) === address) faces.delete(path);
      spoilt.add(path);
      show(node, attribute, path);
    }
    try {
      if (standIn) node.setAttribute(attribute, await standIn);
      node.setAttribute(attribute, await address);
      if (!spoilt.has(path)) node.addEventListener("error", showAfresh, { once: true });
    } catch {
      faces.delete(path);
      node.dispatchEvent(new Event("error"));
    }
  }

  return (node, attribute, path) => {
    if (node.getAttribute("loading") !== "lazy" || faces.has(path)) show(node, attribute, path);
    else {
      unseen.set(node, () => show(node, attribute, path));
      onlooker.observe(node);
    }
  };
}
