// Saving the PDF, the other formats and the project.

import { download } from "./api.js";
import { all, html } from "./dom.js";
import { tell, whileBusy } from "./feedback.js";
import { changesSent, current, onView, setting } from "./state.js";

/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 300_000;

/** @type {Record<string, string>} */
const TURNING = {
  long: ", two-sided, flipped on the long edge",
  short: ", two-sided, flipped on the short edge",
  fold: ", one-sided; then fold on the dashed line and glue",
};

function printingAdvice() {
  const view = current();
  const isTurned = view?.deck?.hasBack && view.settings.paper !== "card";
  return `Print it at 100% (actual size)${isTurned ? TURNING[String(setting("duplex"))] : ""}`;
}

/** @param {string} kind */
async function save(kind) {
  await changesSent();
  const { name, bytes } = await download(kind);
  const href = URL.createObjectURL(bytes);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  if (kind === "pdf") tell({ message: "Your deck is ready", hint: printingAdvice() });
}

export function startDownloads() {
  const buttons = all("[data-download]", HTMLButtonElement);
  buttons.forEach((one) =>
    one.addEventListener("click", () =>
      whileBusy("Making your file…", () => save(one.dataset.download ?? "")),
    ),
  );
  onView(({ deck, problem }) => {
    const isPrintable = deck && !problem && deck.cards.every(({ clashes }) => clashes.length === 0);
    buttons.forEach((one) => (one.disabled = !isPrintable));
  });
}
