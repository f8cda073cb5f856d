// What the user is making, which sets the defaults and the way in to step 1.

/** @import { Making, View } from "./types.js" */
import { all, byId, one } from "./dom.js";
import { change, onView } from "./state.js";

const PHOTOS = ["Drop your photos here", "Or drawings, a folder, a list of words."];

/** @type {Record<Making, string[]>} A heading, a line under it and, where typing comes first, an example. */
const INVITATIONS = {
  family: PHOTOS,
  ours: ["Ready to print", "The deck is made of our pictures. Yours can join them."],
  words: [
    "Add your words",
    "Each alone, or with its picture, emoji or translation.",
    "dog = chien\ncat = chat\napple = 🍎",
  ],
  sums: [
    "Add your sums",
    "Each with its answer. Players match the two.",
    "3 × 4 = 12\n2 × 6 = 12\n7 × 8 = 56",
  ],
};

/** @param {View} view */
function show({ making }) {
  all("[name=making]", HTMLInputElement).forEach((chip) => (chip.checked = chip.value === making));
  const [heading, line, example] = making ? INVITATIONS[making] : PHOTOS;
  byId("drop-heading").textContent = heading;
  byId("drop-line").textContent = line;
  byId("pictures").classList.toggle("typed", Boolean(example));
  one("#words-text", HTMLTextAreaElement).placeholder = example ?? "Grandma\nice cream\n🐶🍕";
}

export function startMaking() {
  onView(show);
  for (const chip of all("[name=making]", HTMLInputElement))
    chip.addEventListener("change", () => change({ do: "make", making: chip.value }, { field: chip }));
}
