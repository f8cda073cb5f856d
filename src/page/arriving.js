// Tiles for pictures that are still on their way to the cards, so that they can be named meanwhile.

/** @import { View } from "./types.js" */
import { say } from "./catalogue.js";
import { byId, html, isTextField } from "./dom.js";
import { cutEarly } from "./host.js";
import { textField } from "./naming.js";
import { changesShown, current, redraw } from "./state.js";

const PICTURE = /(^|\/)[^./][^/]*\.(jpe?g|png|hei[cf]|avif|webp|gif|bmp|tiff?)$/i;

const list = byId("arriving");
/** @type {Map<string, HTMLImageElement>} By their files' paths in the store. */
const pictures = new Map();
/** @type {Set<number>} The items that there were before any of these. */
let earlier = new Set();
let batches = 0;

/** @param {string} path */
function pictureOf(path) {
  const picture = pictures.get(path) ?? html("img", { alt: "", draggable: "false" });
  pictures.set(path, picture);
  return picture;
}

/** @type {(path: string, thumbnail: Blob) => void} */
function showCut(path, thumbnail) {
  if (batches > 0) pictureOf(path).src = URL.createObjectURL(thumbnail);
}

/** @type {(path: string, label: string, added: Promise<unknown>) => HTMLElement} */
function tile(path, label, added) {
  const name = label.replace(/^.*\//, "").replace(/\.\w+$/, "");
  const names = { label: say("page-name-of", { name }), key: `arriving-${path}` };
  const field = textField(name, names, (typed) => added.then(() => ({ do: "name-picture", path, name: typed })));
  return html("li", {}, html("div", { class: "thumb" }, pictureOf(path)), html("div", { class: "about" }, field));
}

/**
 * `work` tells of each upload, and of the moment when the change that adds them is in the queue.
 * @param {(batch: { arrive: (upload: number, label: string) => Promise<void>, queued: () => void }) => Promise<unknown>} work
 */
export async function withEarlyTiles(work) {
  if (batches++ === 0 && list.children.length === 0) earlier = new Set(current()?.items.map(({ id }) => id));
  let queued = () => {};
  const added = new Promise((resolve) => (queued = () => resolve(undefined)));
  /** @type {(upload: number, label: string) => Promise<void>} */
  async function arrive(upload, label) {
    const path = PICTURE.test(label) && (await cutEarly(upload, showCut));
    if (!path) return;
    const node = list.appendChild(tile(path, label, added));
    // On a phone it would be below the screen.
    if (list.children.length === 1) node.scrollIntoView({ block: "nearest" });
  }
  try {
    await work({ arrive, queued });
  } finally {
    queued();
    if (list.children.length > 0) await changesShown();
    batches--;
    if (list.children.length > 0) await redraw();
  }
}

/**
 * The view without the items that these tiles stand for. They give way to those once nobody is typing in them.
 * @param {View} view
 */
export function withoutArriving(view) {
  const isInUse = isTextField(document.activeElement) && list.contains(document.activeElement);
  if (batches === 0 && !isInUse) {
    pictures.forEach(({ src }) => URL.revokeObjectURL(src));
    pictures.clear();
    list.replaceChildren();
  }
  if (list.children.length === 0) return view;
  return { ...view, items: view.items.filter(({ id, file }) => earlier.has(id) || !file) };
}
