// The program's messages, which speak of flags, in the words of the page's controls.

/** @import { Remark, View } from "./types.js" */
import { html } from "./dom.js";

/** @type {[RegExp, string][]} */
const PLAINER = [
  [/--size (\S+) --paper (\w+) would/g, "cards of $1, with the paper set to $2, would"],
  [/--size (\S+) would/g, "cards of $1 would"],
  [/--paper card/g, "one card a page"],
  [/--paper (\w+)/g, "$1 paper"],
  [/larger --paper/g, "larger paper"],
  [/(?<= )a([345])(?= paper|, would)/g, "A$1"],
  [/--shape rect/g, "the oblong shape"],
  [/--(?:size|gap|margin|bleed|thickness) (?=\d)/g, ""],
  [/(?:use|add) --fill/g, "choose a deck"],
  [/ with --redo/g, ""],
  [/; --fill makes up.*/g, ""],
  [/a pale --background/g, "a pale card colour"],
  [/--page-margin/g, "the printer's border"],
  [/(?<!\S)--([a-z]+)-([a-z]+)/g, "the $1 $2"],
  [/(?<!\S)--([a-z]+)/g, "the $1"],
];

/** @param {string} text */
function sentence(text) {
  const plain = PLAINER.reduce((so, [flag, words]) => so.replace(flag, words), text);
  // A file's name keeps its own letter case.
  const opened = /^\S+\.\w/.test(plain) ? plain : plain.charAt(0).toUpperCase() + plain.slice(1);
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}

/** @param {Remark} remark */
export function remarkText({ message, hint }) {
  return html("p", { class: "remark" }, sentence(message), " ", hint && html("span", {}, sentence(hint)));
}

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * What this deck's symbols are best called.
 * @param {View} view
 */
export function symbolNoun({ items, settings }) {
  const words = items.filter((item) => !item.hasPair).length;
  if (settings.faces === "text" || (words > 0 && words === items.length)) return "word";
  return words > 0 ? "symbol" : "picture";
}

/** @param {number} number */
export const spelt = (number) => ["no", "one", "two", "three", "four", "five"][number] ?? String(number);
