// Tiles for pictures that are still on their way to the cards, so that they can be named meanwhile.

/** @import { View } from "./types.js" */
import { say } from "./catalogue.js";
import { byId, html, isTextField } from "./dom.js";
import { cutEarly } from "./host.js";
import { textField } from "./naming.js";
import { changesShown, current, redraw } from "./state.js";

const PICTURE = /(^|\/)[^./][^/]*\.(jpe?g|png|hei[cf]|avif|webp|gif|bmp|tiff?)$/i;

/** Each redraw takes a core from the cutters, so all but the first tiles wait this long for others. */
const GATHERING_MS = 500;

const list = byId("arriving");
/** @type {Map<string, HTMLImageElement>} By their files' paths in the store. */
const pictures = new Map();
/** @type {Set<number>} The items that there were before any of these. */
let earlier = new Set();
let batches = 0;
/** @type {(() => void)[]} */
const undrawn = [];

const drawAll = () => undrawn.splice(0).forEach((draw) => draw());

/** @type {(draw: () => void, isUrgent: boolean) => void} */
function drawSoon(draw, isUrgent) {
  if (undrawn.push(draw) === 1 && !isUrgent) setTimeout(drawAll, GATHERING_MS);
  if (isUrgent) drawAll();
}

/** @param {string} path */
function pictureOf(path) {
  const picture = pictures.get(path) ?? html("img", { alt: "", draggable: "false" });
  pictures.set(path, picture);
  return picture;
}

/** @type {(path: string, thumbnail: Blob) => void} */
function showCut(path, thumbnail) {
  const isFirst = !list.querySelector("[src]");
  if (batches > 0) drawSoon(() => (pictureOf(path).src = URL.createObjectURL(thumbnail)), isFirst);
}

/** @type {(path: string, label: string, added: Promise<unknown>) => HTMLElement} */
function tile(path, label, added) {
  const name = label.replace(/^.*\//, "").replace(/\.\w+$/, "");
  const names = { label: say("page-name-of", { name }), key: `arriving-${path}` };
  const field = textField(name, names, (typed) =>
    added.then(() => ({ do: "name-picture", path, name: typed })),
  );
  return html(
    "li",
    {},
    html("div", { class: "thumb" }, pictureOf(path)),
    html("div", { class: "about" }, field),
  );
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
    const isFirst = list.children.length === 0;
    drawSoon(() => list.append(tile(path, label, added)), isFirst);
    // On a phone it would be below the screen.
    if (isFirst) list.scrollIntoView({ block: "nearest" });
  }
  try {
    await work({ arrive, queued });
  } finally {
    queued();
    if (list.children.length > 0) await changesShown();
    drawAll();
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
