// Tiles for pictures that are still on their way to the cards, so that they can be named meanwhile.

/** @import { Change, View } from "./types.js" */
import { say } from "./catalogue.js";
import { byId, html, isTextField } from "./dom.js";
import { cutEarly } from "./host.js";
import { textField } from "./naming.js";
import { recall, remember } from "./recall.js";
import { change, changesShown, current, redraw } from "./state.js";

const PICTURE = /(^|\/)[^./][^/]*\.(jpe?g|png|hei[cf]|avif|webp|gif|bmp|tiff?)$/i;
/** Each redraw takes a core from the cutters, so all but the first picture wait this long for others. */
const GATHERING_MS = 500;
/** The names that wait for their pictures to be added, by path. */
const UNSENT_NAMES = "early-names";

const list = byId("arriving");
/** @type {Map<string, HTMLImageElement>} By their files' paths in the store. */
const pictures = new Map();
/** @type {Map<string, Blob>} */
const undrawn = new Map();
/** @type {View | undefined} As it was before any of these. */
let earlier;
let batches = 0;

function drawPictures() {
  for (const [path, thumbnail] of undrawn)
    pictures.get(path)?.setAttribute("src", URL.createObjectURL(thumbnail));
  undrawn.clear();
}

/** @type {(path: string, thumbnail: Blob) => void} */
function showCut(path, thumbnail) {
  const delay = list.querySelector("[src]") ? GATHERING_MS : 0;
  if (undrawn.set(path, thumbnail).size === 1) setTimeout(drawPictures, delay);
}

/** @type {(path: string, name: string) => Change} */
const naming = (path, name) => ({ do: "name-picture", path, name });

/**
 * Returns it with a function to call once its file's path is known, or "" if it will have none.
 * @type {(label: string, added: Promise<unknown>) => [HTMLElement, (path: string) => void]}
 */
function tile(label, added) {
  const name = label.replace(/^.*\//, "").replace(/\.\w+$/, "");
  const picture = html("img", { alt: "", draggable: "false" });
  let path = "";
  let typed = "";
  const keepName = () => path && typed && remember(UNSENT_NAMES, { ...recall(UNSENT_NAMES), [path]: typed });
  const names = { label: say("page-name-of", { name }), key: `arriving-${Math.random()}` };
  const field = textField(name, names, async (text) => {
    typed = text;
    keepName();
    await added;
    remember(UNSENT_NAMES);
    return naming(path, text);
  });
  // The panel may shift under the first tap, which then selects nothing.
  field.addEventListener("focus", () => setTimeout(selectUntouched));
  function selectUntouched() {
    // To select a field that has been left would take the caret back to it.
    if (document.activeElement === field && !("typing" in field.dataset)) field.select();
  }
  /** @param {string} stored */
  function place(stored) {
    path = stored;
    pictures.set(path, picture);
    keepName();
  }
  return [
    html("li", {}, html("div", { class: "thumb" }, picture), html("div", { class: "about" }, field)),
    place,
  ];
}

/**
 * Shows a tile for each of these files that is a picture, while `work` sends them. It tells of each upload.
 * @param {string[]} labels
 * @param {Promise<unknown>} added Resolves when the change that adds them is in the queue.
 * @param {(arrive: (at: number, upload: number) => Promise<void>) => Promise<unknown>} work
 */
export async function withEarlyTiles(labels, added, work) {
  if (batches++ === 0 && list.children.length === 0) earlier = current();
  const tiles = labels.map((label) => (cutEarly && PICTURE.test(label) ? tile(label, added) : undefined));
  const nodes = tiles.flatMap((one) => one?.[0] ?? []);
  list.append(...nodes);
  if (nodes.length > 0) {
    await redraw();
    // On a phone they would be below the screen.
    nodes[0].scrollIntoView({ block: "nearest" });
  }
  try {
    await work(async (at, upload) => tiles[at]?.[1]((await cutEarly?.(upload, showCut)) ?? ""));
  } finally {
    if (list.children.length > 0) await changesShown();
    batches--;
    if (list.children.length > 0) await redraw();
  }
}

/** Sends those that were typed before the page was last closed, once their pictures have been added. */
export function resumeNaming() {
  const names = Object.entries(recall(UNSENT_NAMES) ?? {});
  remember(UNSENT_NAMES);
  for (const [path, name] of names) change(naming(path, name));
}

export const hasEarlyTiles = () => list.children.length > 0;

/**
 * The view without the items that these tiles stand for. They give way to those once nobody is typing in them.
 * @param {View} view
 */
export function withoutArriving(view) {
  const isInUse = isTextField(document.activeElement) && list.contains(document.activeElement);
  earlier ??= view;
  if (view.open !== earlier.open || (batches === 0 && !isInUse)) {
    pictures.forEach(({ src }) => URL.revokeObjectURL(src));
    pictures.clear();
    list.replaceChildren();
  }
  if (!hasEarlyTiles()) return view;
  const known = new Set(earlier.items.map(({ id }) => id));
  return { ...view, items: view.items.filter(({ id, file }) => known.has(id) || !file) };
}
