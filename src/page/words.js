// Words and emoji, typed or pasted. They reach the session as a list, one on each line.

/** @import { Settings } from "./types.js" */
import { say } from "./catalogue.js";
import { all, byId, one } from "./dom.js";
import { addFiles } from "./intake.js";

const PAIR = /^[^=\t]*[^=\s] *= *[^=\s][^=\t]*$/;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** @param {string} line */
function entriesOf(line) {
  const letters = [...new Intl.Segmenter().segment(line.replace(/[\s,]/g, ""))].map(({ segment }) => segment);
  return letters.length > 0 && letters.every((letter) => EMOJI.test(letter)) ? letters : [line];
}

/** @type {(text: string) => { list: string, reading: Settings }} */
function asList(text) {
  const lines = text.replace(/^\s*\n|\n\s*$/g, "").split(/\r?\n/);
  // On a single line, commas can only be meant to separate.
  const entries = (lines.length === 1 ? lines[0].split(/,\s|,(?!\d)/) : lines).flatMap(entriesOf);
  if (!entries.some((entry) => PAIR.test(entry))) return { list: entries.join("\n"), reading: {} };
  // Every line is then a row of two cells, so a word with no partner is neither a title nor a reason to pair none.
  const rows = entries.map((entry) => (PAIR.test(entry) ? entry.replace(/ *= */, "\t") : `${entry}\t`));
  return { list: rows.join("\n"), reading: { headings: "no" } };
}

export function startWords() {
  const [dialog, text] = [one("#words", HTMLDialogElement), one("#words-text", HTMLTextAreaElement)];
  all("[data-words]", HTMLElement).forEach((one) => one.addEventListener("click", () => dialog.showModal()));
  byId("words-add").addEventListener("click", () => {
    const { list, reading } = asList(text.value);
    dialog.close();
    text.value = "";
    const label = `${say("page-your-words")}.txt`;
    if (list.trim()) addFiles([{ label, body: new Blob([list]), typed: reading }]);
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isTaken =
      event.target instanceof Element && event.target.closest("input:not([type=radio]), textarea");
    const isFile = event.clipboardData?.files.length && !pasted.includes("\n");
    if (isTaken || isFile || !pasted.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    text.value = pasted;
    dialog.showModal();
  });
}
