// Every deck that the studio keeps.

/** @import { Shelved, View } from "./types.js" */
import { showing } from "./api.js";
import { button, byId, html, one, sync } from "./dom.js";
import { forgetRefusals } from "./refusals.js";
import { change, onView, redraw } from "./state.js";
import { showStep } from "./steps.js";
import { count } from "./wording.js";

const dialog = one("#shelf", HTMLDialogElement);
const SAVING = { doing: "Saving…" };

/** @param {{ do: string, deck?: number }} request */
function leaveFor(request) {
  dialog.close();
  showStep("pictures");
  change(request, { doing: "Opening…" });
}

/** @param {Shelved} shelved */
async function confirmDeletion({ deck, title }) {
  const question = one("#deletion", HTMLDialogElement);
  byId("deletion-title").textContent = `Delete “${title}”?`;
  question.returnValue = "";
  question.showModal();
  await new Promise((closed) => question.addEventListener("close", closed, { once: true }));
  if (question.returnValue) change({ do: "delete", deck }, SAVING);
}

/** @param {Shelved & { stamp: string | false }} shelved Only the open deck has a stamp. */
function tile(shelved) {
  const { deck, title, symbols, stamp } = shelved;
  const [picture, name] = [
    showing(html("img", { alt: "" }), `deck/${deck}?${stamp || Date.now()}`),
    html("input", {
      value: title,
      maxlength: 100,
      "aria-label": `Name of ${title}`,
      "data-focus": `deck-${deck}`,
    }),
  ];
  name.addEventListener("change", () =>
    change({ do: "name", deck, name: name.value }, { ...SAVING, field: name }),
  );
  /** @type {(verb: string, action: () => unknown) => HTMLElement} */
  const link = (verb, action) =>
    button(
      { class: "link", "aria-label": `${verb} ${title}`, "data-focus": `${verb}-${deck}` },
      action,
      verb,
    );
  return html(
    "li",
    { "aria-current": Boolean(stamp) && "true" },
    button({ class: "thumb", "aria-label": `Open ${title}` }, () => leaveFor({ do: "open", deck }), picture),
    html(
      "div",
      { class: "about" },
      name,
      html("small", {}, stamp ? "Open now" : `${count(symbols, "symbol")} of yours`),
      html(
        "div",
        { class: "row" },
        link("Copy", () => change({ do: "copy", deck }, SAVING)),
        link("Delete", () => confirmDeletion(shelved)),
      ),
    ),
  );
}

/** @type {number | undefined} */
let lastOpen;

/** @param {View} view */
function show({ shelf, open, stamp }) {
  if (open !== lastOpen) forgetRefusals();
  lastOpen = open;
  const models = shelf.map((one) => ({ ...one, key: one.deck, stamp: one.deck === open && stamp }));
  sync(byId("decks"), dialog.open ? models.reverse() : [], tile);
}

export function startShelf() {
  onView(show);
  byId("shelf-open").addEventListener("click", () => {
    dialog.showModal();
    redraw();
  });
  byId("start-again").addEventListener("click", () => leaveFor({ do: "start-again" }));
  byId("deletion-confirm").addEventListener("click", () => one("#deletion", HTMLDialogElement).close("yes"));
}
