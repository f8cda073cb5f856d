// Saving the PDF, the other formats and the project: always of the deck that is on the screen.

/** @import { View } from "./types.js" */
import { download, fetchAdvice } from "./api.js";
import { say, saying } from "./catalogue.js";
import { all, byId, html } from "./dom.js";
import { mention, tell, whileBusy } from "./feedback.js";
import { isLoading } from "./host.js";
import { unheeded } from "./refusals.js";
import { catchUp, current, onView, setting, settled } from "./state.js";
import { reveal } from "./steps.js";

/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 300_000;

const hasBoxApart = () => Boolean(setting("box")) && setting("paper") === "card";

/** @param {View} view */
function printingAdvice({ hidden }) {
  const duplex = hidden.includes("duplex") ? "none" : String(setting("duplex"));
  const sentences = [say("page-how-to-print", { duplex })];
  if (setting("answers")) sentences.push(say("page-answers-apart"));
  if (hasBoxApart()) sentences.push(say("page-box-apart"));
  return sentences.join(" ");
}

/** @type {(name: string, view: View) => string} */
function titled(name, { shelf, open }) {
  const title = shelf.find(({ deck }) => deck === open)?.title.replace(/[^\p{L}\p{M}\p{N}'’]+/gu, " ");
  return name.replace(/^deck/, () => title?.trim() || "deck");
}

/** @type {(kind: string, view: View) => Promise<void>} */
async function save(kind, view) {
  const refused = kind !== "project" && unheeded();
  if (refused) {
    if (refused.node) reveal(refused.node);
    return mention(saying("page-not-downloaded"));
  }
  const { name, bytes } = await download(kind, view.stamp);
  const href = URL.createObjectURL(bytes);
  html("a", { href, download: titled(name, view) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  // The session has noted the download.
  await catchUp("");
  if (kind === "changed") mention({ message: say("page-changed-ready"), hint: printingAdvice(view) });
  if (kind === "project") mention(saying("page-project-saved"));
  if (kind === "pdf") mention({ message: say("page-deck-ready"), hint: printingAdvice(view) });
  if (name.endsWith(".zip") && kind !== "project") {
    const advice = await fetchAdvice(kind);
    const ready = saying("page-files-ready");
    if (advice.length > 0) tell(...advice, ready);
    else mention(ready);
  }
}

let isSaving = false;

/** @param {string} kind */
export async function startSaving(kind) {
  if (isSaving) return;
  isSaving = true;
  await whileBusy(say("page-making-file"), async () => {
    await settled();
    const view = current();
    if (view) await save(kind, view);
  });
  isSaving = false;
}

export function startDownloads() {
  const buttons = all("[data-download]", HTMLButtonElement);
  for (const one of buttons)
    one.addEventListener(
      "click",
      ({ detail: clicks }) => clicks > 1 || startSaving(one.dataset.download ?? ""),
    );
  onView(({ deck, problem }) => {
    const isPrintable = deck && !problem && deck.cards.every(({ clashes }) => clashes.length === 0);
    for (const one of buttons)
      one.disabled = isLoading() || (!isPrintable && one.dataset.download !== "project");
    byId("answers-download").hidden = !setting("answers");
    byId("box-download").hidden = !hasBoxApart();
  });
}
