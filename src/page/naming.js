// The fields under the tiles: tap, type, Enter, next.

/** @import { Change, Tile } from "./types.js" */
import { say } from "./catalogue.js";
import { all, byId, html, isTextField } from "./dom.js";
import { change, current, onView, settled } from "./state.js";

/** Browsers give this code to a key that an input method has taken. Safari tells of it in no other way. */
const IME_KEY_CODE = 229;
/** Pixels between a tile that is being named and the edge of what can be seen. */
const MARGIN = 12;

const list = byId("tiles");
const panel = byId("pictures");

/** @type {Map<string, string>} By field, what has been sent and is in no view yet. */
const unconfirmed = new Map();

/** @param {string} text `\n` stands for a line break. */
const asTyped = (text) => text.replaceAll("\n", "\\n");
/** @param {string} typed */
const asMeant = (typed) => typed.replaceAll("\\n", "\n");

/** The field of a tile that has the caret. */
function activeField() {
  const active = document.activeElement;
  return isTextField(active) && list.contains(active) ? active : undefined;
}

export const isNaming = () => activeField() !== undefined;

/**
 * @param {string} text
 * @param {{ label: string, key: string }} names
 * @param {(typed: string) => Change | Promise<Change>} request
 */
export function textField(text, { label, key }, request) {
  const field = html("input", {
    value: asTyped(text),
    maxlength: 200,
    enterkeyhint: "next",
    autocomplete: "off",
    // A phone would correct an unusual name as Enter is pressed.
    autocorrect: "off",
    spellcheck: "false",
    "aria-label": label,
    "data-focus": key,
  });
  field.addEventListener("change", async () => {
    const typed = field.value;
    unconfirmed.set(key, typed);
    fillFields();
    const asked = request(asMeant(typed));
    // Only a change that is sent at once is sure to come before whatever the user does next.
    if (await change(asked instanceof Promise ? await asked : asked, { doing: say("page-saving"), field })) await settled();
    if (unconfirmed.get(key) === typed) unconfirmed.delete(key);
    fillFields();
  });
  return field;
}

/**
 * @param {Tile} item
 * @param {Tile[]} namesakes Those that its tile shows, which are all that a new name is meant for.
 */
export function textFields({ id, name, texts }, namesakes) {
  /** @type {() => Change} */
  const reword = () => ({ do: "reword", item: id, texts: further.map(({ value }) => asMeant(value)) });
  const further = texts.map((text, at) =>
    textField(
      text,
      { label: say("page-text-of", { number: at + 2, name }), key: `text-${id}-${at}` },
      reword,
    ),
  );
  /** @type {(typed: string) => Change} */
  const rename = (typed) => ({ do: "rename", item: id, name: typed, with: namesakes.map((one) => one.id) });
  return [textField(name, { label: say("page-name-of", { name }), key: `name-${id}` }, rename), ...further];
}

/** Gives every field its newest text, even in a tile that is not drawn again. Typing is left alone. */
export function fillFields() {
  /** @type {Map<string, string>} */
  const known = new Map();
  for (const { id, name, texts } of current()?.items ?? []) {
    known.set(`name-${id}`, asTyped(name));
    texts.forEach((text, at) => known.set(`text-${id}-${at}`, asTyped(text)));
  }
  for (const field of all("input:not([data-typing])", HTMLInputElement, list)) {
    const key = field.dataset.focus ?? "";
    const text = unconfirmed.get(key) ?? known.get(key) ?? field.value;
    field.classList.toggle("sent", unconfirmed.has(key));
    if (text === field.value) continue;
    const wasSelected = field === activeField() && field.selectionStart !== field.selectionEnd;
    field.value = field.defaultValue = text;
    if (wasSelected) field.select();
  }
}

/** Scrolls no more than it takes to show the tile that is being named, which a phone's keyboard may cover. */
function showActiveTile() {
  const field = activeField();
  const tile = field?.closest("li");
  if (!field || !tile) return;
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const room = panel.getBoundingClientRect();
  const top = Math.max(room.top, offsetTop) + MARGIN;
  const bottom = Math.min(room.bottom, offsetTop + height) - MARGIN;
  const tooHigh = Math.min(tile.getBoundingClientRect().top - top, 0);
  // If there is no room for both, the field matters more than its picture.
  const tooLow = field.getBoundingClientRect().bottom - bottom;
  panel.scrollTop += Math.max(tooHigh, tooLow);
}

/** @param {HTMLInputElement} field */
function goTo(field) {
  field.focus({ preventScroll: true });
  field.select();
  showActiveTile();
}

/** @param {number} id */
export const nameTile = (id) => all(`[data-focus=name-${id}]`, HTMLInputElement, list).forEach(goTo);

/** Starts on the first tile that has only a camera's name. */
export const nameUnnamed = () => all(".unnamed input", HTMLInputElement, list).slice(0, 1).forEach(goTo);

/** @param {KeyboardEvent} event */
function moveOn(event) {
  const field = activeField();
  const isForInputMethod = event.isComposing || event.keyCode === IME_KEY_CODE;
  if (!field || event.key !== "Enter" || isForInputMethod) return;
  event.preventDefault();
  const tiles = all("li:not([inert]):has(input)", HTMLElement, list);
  const next = tiles[tiles.findIndex((tile) => tile.contains(field)) + (event.shiftKey ? -1 : 1)];
  const name = next?.querySelector("input");
  if (name) goTo(name);
  else field.blur();
}

/** The first tap selects the text, so that typing replaces it. A second places the caret. */
function selectOnFirstTap() {
  /** @type {Element | null} */
  let before = null;
  list.addEventListener("pointerdown", () => (before = document.activeElement));
  list.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target === before || "typing" in target.dataset) return;
    if (target.selectionStart === target.selectionEnd) target.select();
  });
}

/** Notices come and go above the tiles, and the one that is being named stays where it is on the screen. */
function holdStill() {
  const field = activeField();
  if (!field) return;
  const top = field.getBoundingClientRect().top;
  // By then, every part of the page has been drawn.
  queueMicrotask(() => field.isConnected && (panel.scrollTop += field.getBoundingClientRect().top - top));
}

/** Comes before all else that draws from the view. */
export function startNaming() {
  onView(holdStill);
  selectOnFirstTap();
  list.addEventListener("keydown", moveOn);
  list.addEventListener("focusin", () => isNaming() && panel.classList.add("naming"));
  onView(() => panel.classList.toggle("naming", isNaming()));
  visualViewport?.addEventListener("resize", showActiveTile);
  // On an iPhone, a tap on a button leaves the caret where it is.
  document.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && activeField()?.blur(),
    true,
  );
}
