// What the user is making, which sets the defaults and the way in to step 1.

/** @import { Making, View } from "./types.js" */
import { say } from "./catalogue.js";
import { all, byId, one } from "./dom.js";
import { change, onView } from "./state.js";

/** @type {Record<Making, string[]>} A heading, a line under it and, where typing comes first, an example. */
const INVITATIONS = {
  family: ["page-making-family.heading", "page-making-family.note"],
  ours: ["page-making-ours.heading", "page-making-ours.note"],
  words: ["page-making-words.heading", "page-making-words.note", "page-making-words.example"],
  sums: ["page-making-sums.heading", "page-making-sums.note", "page-making-sums.example"],
};

/** @param {View} view */
function show({ making }) {
  all("[name=making]", HTMLInputElement).forEach((chip) => (chip.checked = chip.value === making));
  const [heading, line, example] = INVITATIONS[making ?? "family"];
  byId("drop-heading").textContent = say(heading);
  byId("drop-line").textContent = say(line);
  byId("pictures").classList.toggle("typed", Boolean(example));
  one("#words-text", HTMLTextAreaElement).placeholder = say(example ?? "page-words-text.example");
}

export function startMaking() {
  onView(show);
  for (const chip of all("[name=making]", HTMLInputElement))
    chip.addEventListener("change", () =>
      change({ do: "make", making: /** @type {Making} */ (chip.value) }, { field: chip }),
    );
}
