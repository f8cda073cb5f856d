// The list of symbols, each as it will be cut out, with its warnings beside it.

/** @import { Change, Remark, Tile, View } from "./types.js" */
import { showing } from "./api.js";
import { say } from "./catalogue.js";
import { openCropper } from "./cropper.js";
import { all, button, byId, html, sync } from "./dom.js";
import { icon } from "./icons.js";
import { pickReplacement } from "./intake.js";
import { change, current, onView } from "./state.js";
import { givenCount, remarkText, symbolNoun } from "./wording.js";

/** @type {(face: string, name: string) => HTMLElement} */
const thumbnail = (face, name) =>
  showing(html("img", { alt: name, loading: "lazy", draggable: "false" }), `face/${face}`);

/**
 * `\n` stands for a line break.
 * @param {string} text
 * @param {{ label: string, focus: string }} names
 * @param {(typed: string) => Change} request
 */
function textField(text, { label, focus }, request) {
  const value = text.replaceAll("\n", "\\n");
  const field = html("input", { value, maxlength: 200, "aria-label": label, "data-focus": focus });
  field.addEventListener("change", async () => {
    const typed = field.value;
    if (await change(request(typed.replaceAll("\\n", "\n")), { doing: say("page-saving"), field }))
      field.defaultValue = typed;
    else if (field.value === typed) field.value = field.defaultValue;
  });
  return field;
}

/** @param {Tile} item */
function textFields({ id, name, texts }) {
  /** @type {HTMLInputElement[]} */
  const further = texts.map((text, at) =>
    textField(
      text,
      { label: say("page-text-of", { number: at + 2, name }), focus: `text-${id}-${at}` },
      () => ({
        do: "reword",
        item: id,
        texts: further.map(({ value }) => value.replaceAll("\\n", "\n")),
      }),
    ),
  );
  const names = { label: say("page-name-of", { name }), focus: `name-${id}` };
  return [textField(name, names, (typed) => ({ do: "rename", item: id, name: typed })), ...further];
}

/**
 * The tile that is being typed in is not drawn again, yet its answer follows its sum.
 * @param {Tile[]} items
 */
function refreshAnswers(items) {
  const item = items.find(({ id }) => document.activeElement?.getAttribute("data-focus") === `name-${id}`);
  item?.texts.forEach((text, at) => {
    for (const field of all(`[data-focus=text-${item.id}-${at}]`, HTMLInputElement))
      field.value = field.defaultValue = text.replaceAll("\n", "\\n");
  });
}

/** @param {Tile} item */
function picture(item) {
  const { id, name, face, file } = item;
  if (!face) return icon("warning");
  if (!file) return html("div", { class: "thumb" }, thumbnail(face, ""));
  const attributes = {
    class: "thumb",
    "aria-label": say("page-crop.named", { name }),
    title: say("page-crop"),
    "data-focus": `crop-${id}`,
  };
  return button(attributes, () => openCropper(item), thumbnail(face, ""), icon("crop"));
}

/**
 * A further picture with its tile's name.
 * @type {(item: Tile, at: number) => HTMLElement}
 */
function namesake(item, at) {
  const label = say("page-part-it.named", { name: item.name, number: at + 2 });
  const part = () => change({ do: "part", item: item.id });
  return html(
    "div",
    { class: "namesake" },
    picture(item),
    button({ class: "link", "aria-label": label }, part, say("page-part-it")),
  );
}

/** @param {{ item: Tile, namesakes: Tile[], warnings: Remark[], isSpare: boolean, joins: string }} model */
function tile({ item, namesakes, warnings, isSpare, joins }) {
  const { name } = item;
  const remarks = item.fault ? [item.fault] : warnings;
  const kinds = [item.fault && "faulty", remarks.length > 0 && "remarked", isSpare && "spare"];
  const remove = () => {
    // The button is about to go, and the keyboard should not be sent back to the top.
    (node.nextElementSibling ?? node.previousElementSibling)
      ?.querySelector("button")
      ?.focus({ preventScroll: true });
    change({ do: "remove", items: [item, ...namesakes].map(({ id }) => id) });
  };
  const prefer = () => change({ do: "prefer", item: item.id });
  const node = html(
    "li",
    { class: kinds.filter(Boolean).join(" ") },
    picture(item),
    html(
      "div",
      { class: "about" },
      ...(item.fault && item.file && !item.printsText ? [] : textFields(item)),
      item.fault && html("b", {}, say("page-left-out", { name })),
      joins && html("small", {}, say("page-joins", { name: joins })),
      item.otherPart !== null && html("small", {}, say("page-in-part", { number: item.otherPart })),
      item.hidesTexts && html("small", {}, say("page-texts-hidden")),
      item.moreFaces.length > 0 &&
        html(
          "div",
          { class: "looks" },
          ...item.moreFaces.map((face) => thumbnail(face, say("page-another-look"))),
        ),
      item.hasPicture &&
        button(
          {
            class: "link",
            "aria-label": say("page-replace.named", { name }),
            "data-focus": `replace-${item.id}`,
          },
          () => pickReplacement(item.id),
          say("page-replace"),
        ),
      ...namesakes.map(namesake),
      isSpare &&
        item.otherPart === null &&
        button({ class: "link", "aria-label": say("page-spare.named", { name }) }, prefer, say("page-spare")),
      ...remarks.map(remarkText),
    ),
    button(
      {
        class: "remove",
        "aria-label": say("page-remove.named", { name }),
        title: say("page-remove"),
        "data-focus": `remove-${item.id}`,
      },
      remove,
      icon("close"),
    ),
  );
  return node;
}

/** @param {View} view */
function show(view) {
  const { items, deck, warnings } = view;
  const models = items
    .filter(({ lookOf }) => lookOf === null)
    .map((item) => {
      const name = item.symbol === null ? item.name : deck?.symbols[item.symbol].name;
      const own = warnings.filter(({ symbols }) => name && symbols.includes(name));
      // Its place in the deck is not drawn, and would have every tile made again when another is removed.
      const drawn = { ...item, symbol: null };
      const first = items.find(({ symbol }) => symbol !== null && symbol === item.symbol) ?? item;
      return {
        joins: first === item ? "" : first.name,
        key: item.id,
        item: drawn,
        namesakes: items.filter(({ lookOf }) => lookOf === item.id).map((one) => ({ ...one, symbol: null })),
        warnings: own,
        isSpare: deck !== null && item.symbol === null && !item.fault,
      };
    });
  // A fault or a warning must not be missed at the end of a long list.
  /** @param {(typeof models)[number]} model */
  const urgency = ({ item, warnings }) => (item.fault ? 2 : Math.min(warnings.length, 1));
  models.sort((a, b) => urgency(b) - urgency(a));
  sync(byId("own-symbols"), models, tile);
  refreshAnswers(items);
  const usable = view.ownCount;
  byId("own-heading").hidden = items.length === 0;
  byId("own-count").textContent = say("page-own-count", { count: usable, noun: symbolNoun(view) });
  byId("pictures").classList.toggle("started", items.length > 0);

  const lent = deck?.symbols.slice(givenCount(view)) ?? [];
  sync(byId("lent-symbols"), lent, ({ name, faces }) =>
    html("li", { class: "thumb", title: name }, thumbnail(faces[0], name)),
  );
  const heading = usable > 0 ? say("page-lent", { count: lent.length }) : say("page-all-lent");
  byId("lent-count").textContent = lent.length > 0 ? heading : "";
}

/** @param {View} view */
function showAside({ aside }) {
  byId("aside").hidden = aside.length === 0;
  byId("aside-count").textContent = say("page-aside-count", { count: aside.length });
  sync(byId("aside-list"), aside, (one) => html("li", {}, say("page-aside", one)));
}

export function startSymbols() {
  onView(show);
  onView(showAside);
  byId("remove-all").addEventListener("click", () =>
    change({ do: "remove", items: current()?.items.map(({ id }) => id) ?? [] }),
  );
}
