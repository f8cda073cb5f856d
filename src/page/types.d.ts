// Made from view.rs and change.rs by `UPDATE_TYPES=1 cargo test --release --lib types_of_the_page`.

/** By the keys of a template. */
export type Settings = Record<string, string | number | boolean | null>;

export type View = {
/**
 * It changes with every change, in any window, and so with any image of the deck.
 */
stamp: string,
/**
 * The open deck's number.
 */
open: number, shelf: Array<Shelved>, isTemporary: boolean, making: Making | null, topic: string | null, topics: Array<Sample>, themes: Array<Sample>,
/**
 * Whether words that are alone get our pictures.
 */
findsPictures: boolean,
/**
 * The code of the language that they have been taken for.
 */
wordLanguage: string | null,
/**
 * The settings that do not apply.
 */
hidden: Array<string>, isFilled: boolean,
/**
 * How many rows of lists wait for their pictures.
 */
waiting: number,
/**
 * Those pictures.
 */
awaited: Array<Awaited>,
/**
 * The files and rows that became no symbol.
 */
aside: Array<Aside>, canUndo: boolean, canRedo: boolean,
/**
 * How many decks on the shelf cannot be read, and are left alone.
 */
unreadDecks: number,
/**
 * Whether the user has yet to be told that the cards were not stored, and have been made again.
 */
mayDiffer: boolean,
/**
 * The numbers of the cards that have changed since the last download. Extras follow the playing cards.
 */
changed: Array<number>,
/**
 * Whether a photo would have been searched for faces, had the models been there.
 */
lacksModels: boolean, settings: Settings, defaults: Settings, backPicture: string | null,
/**
 * Whether it is the back, and not only kept.
 */
isBackPicture: boolean, font: string | null, rulesText: string | null, rule: Rule, choices: Array<Choice>,
/**
 * The deck of just the user's symbols, if it is none of the choices.
 */
exact: Choice | null,
/**
 * How many symbols the user's usable items make.
 */
ownCount: number,
/**
 * If they are too many for one deck.
 */
part: Part | null, items: Array<Tile>, faces: { [key in string]: FaceShape }, deck: Deck | null, problem: Advice | null, warnings: Array<Advice>,
/**
 * The warnings that belong beside none of the items, with many of a kind as one.
 */
notices: Array<Advice>,
/**
 * The warnings about many items, or many of a kind as one. They are said once, and not on each tile.
 */
gathered: Array<Advice>, };

export type Shelved = { deck: number, title: string, symbols: number, };

export type Making = "family" | "words" | "sums" | "ours";

export type Tile = { id: number, name: string,
/**
 * Whether that is more than a camera's.
 */
isNamed: boolean, file: string | null,
/**
 * Of the user's own.
 */
hasPicture: boolean,
/**
 * Whether it is a word that can be given one of our pictures.
 */
isWord: boolean,
/**
 * The key of the one that it has.
 */
illustration: string | null, printsText: boolean,
/**
 * Its texts, but for one that is its name.
 */
texts: Array<string>,
/**
 * Whether the chosen faces leave any of its texts off the cards.
 */
hidesTexts: boolean,
/**
 * Whether its picture is a sheet of stickers, which could each be a symbol.
 */
isSheet: boolean,
/**
 * Its further pictures.
 */
looks: Array<Look>,
/**
 * Its place in the deck, unless it is left out.
 */
symbol: number | null,
/**
 * The earlier item that it is a look of, since they have one name.
 */
lookOf: number | null,
/**
 * The part that has it, if that is another than the one that is shown.
 */
otherPart: number | null, face: string | null, fault: Remark | null, };

export type Aside = {
/**
 * The file's name, or the row's cells.
 */
what: string, why: Reason, };

export type Reason = "folder" | "unreadable" | "no-picture" | "heading" | "title" | "note" | "repeat" | "no-partner";

export type FaceShape = { frame: [number, number, number, number], outline: string, reach: number, };

export type Deck = {
/**
 * Changes whenever the cards are laid out afresh.
 */
basis: string, size: [number, number], edge: string, safeEdge: string, background: string | null,
/**
 * Whether any symbol needs a line round it to stand out from that.
 */
hasHalos: boolean,
/**
 * `None` for colour.
 */
ink: string | null, leastSize: number, symbols: Array<Named>, cards: Array<Card>, extras: number, hasBack: boolean, pages: number, hasEmoji: boolean, };

export type Named = { name: string, faces: Array<string>, words: Array<string | null>, isLent: boolean, key: string | null, };

export type Card = { places: Array<Place>, clashes: Array<Array<number>>, marks: Array<[string, string]>, pile: number, };

export type Place = { symbol: number, face: number, pose: Pose, ink: string | null, };

export type Pose = [number, number, number, number];

export type Remark = {
/**
 * Its entry in the catalogue, which is the same in every language.
 */
id: string, message: string, hint: string | null, symbols: Array<string>, files: Array<string>, cards: Array<number>, settings: Array<string>,
/**
 * The first settings that the hint offers, by the keys of a template.
 */
suggestion: Settings, };

export type Rule = { tau: number, shared: number, };

export type Choice = { cards: number,
/**
 * On the fullest card.
 */
per_card: number, fewest_per_card: number,
/**
 * The number of pictures needed.
 */
symbols: number, construction: string,
/**
 * No deck of this many cards has fewer symbols a card, unless it is trivial.
 */
proven_minimal: boolean,
/**
 * What asks for this deck.
 */
flags: string, tau: number, shared: number, };

export type Crop = "auto" | "round" | "rounded" | "sticker" | "drawing" | "none";

export type Preview = {
/**
 * It is a Word file of pictures, and has no table to show.
 */
isOfPictures: boolean, hasHeadings: boolean,
/**
 * If not, the user may know its encoding better.
 */
isUnicode: boolean, columns: Array<ListColumn>,
/**
 * The first few, with a text for each column.
 */
rows: Array<Array<string>>, entries: number,
/**
 * What its lines are divided at, unless its format says where its cells are.
 */
separator: Separator | null,
/**
 * Readings that the user must choose among. Each suggests its settings.
 */
choices: Array<Remark>,
/**
 * What is done to its entries, such as working out their sums.
 */
notes: Array<string>, doubts: Array<Remark>,
/**
 * Why it cannot be added as it is.
 */
fault: Remark | null, };

export type ListColumn = {
/**
 * From 1.
 */
number: number, heading: string, role: Role,
/**
 * Whether it has numbers or bullets that can be kept.
 */
marked: boolean, };

export type Role = "file" | "text" | "whole" | "answer" | "look" | "name" | "crop" | "focus" | "zoom" | "colour" | "skip";

export type Separator = "tab" | "equals" | "arrow" | "dash" | "colon" | "semicolon" | "comma" | "bar" | "slash" | "brackets" | "space" | "list" | "pairs" | "none";

export type Part = { number: number, count: number, symbols: number, };

export type Look = { face: string, picture: number | null, };

export type Awaited = { file: string,
/**
 * Those that its rows give.
 */
names: Array<string>,
/**
 * The one item that has a file of this name, in another folder, and no name of its own.
 */
likely: number | null, };

export type Source = {
/**
 * What its uncut image shows.
 */
whole: [number, number, number, number],
/**
 * What is asked of it now.
 */
cropping: Cropping,
/**
 * The parts that other symbols are cut from.
 */
taken: Array<[number, number, number, number]>, };

export type Frame = { part: [number, number, number, number],
/**
 * Their radius, as a share of the shorter side. `None` if the cut-out has an outline of its own.
 */
corners: number | null, };

export type Sample = { name: string,
/**
 * The theme or the topic, with its usual numbers.
 */
value: string,
/**
 * A theme's.
 */
title: string | null, };

export type Offer = { key: string, name: string,
/**
 * Whether the deck has it already, in another place.
 */
isTaken: boolean, };

export type Advice = { cures: Array<Cure>,
/**
 * Its entry in the catalogue, which is the same in every language.
 */
id: string, message: string, hint: string | null, symbols: Array<string>, files: Array<string>, cards: Array<number>, settings: Array<string>,
/**
 * The first settings that the hint offers, by the keys of a template.
 */
suggestion: Settings, };

export type Cure = { label: string,
/**
 * With the one that was refused, if any was.
 */
changes: Array<Change>, };

export type Change = Edit | Errand | Moving | Shelving;

export type Edit = { "do": "set", settings: Settings, } | { "do": "make", making: Making, } | { "do": "topic", topic: string | null, } | { "do": "illustrate", item: number, key: string | null, } | { "do": "swap", from: string, to: string, } | { "do": "rename", item: number, name: string,
/**
 * The other items on its tile, which take the name too. Unless it is said, they are all its namesakes.
 */
with?: Array<number>, } | { "do": "reword", item: number, texts: Array<string>, } | { "do": "part", item: number, } | { "do": "crop" } & Cropping | { "do": "cut-another" } & Cropping | { "do": "match", files: Array<[string, number]>, } | { "do": "stop-waiting", files: Array<string>, } | { "do": "prefer", item: number, } | { "do": "remove", items: Array<number>, } | { "do": "release" };

export type Errand = { "do": "undo" } | { "do": "redo" } | { "do": "agree" } | { "do": "note" } | { "do": "fetch-models" } | { "do": "add", uploads: Array<number>, lists: Array<Asked>, project: boolean, } | { "do": "back", upload: number, } | { "do": "font", upload: number | null, } | { "do": "rules", upload: number | null, } | { "do": "replace", item: number, upload: number, } | { "do": "supply", file: string, upload: number, } | { "do": "name-picture", path: string, name: string, } | { "do": "split", item: number, } | { "do": "split-sheet", item: number, };

export type Moving = { "do": "shuffle", basis: string, card: number, } | { "do": "move" } & Move | { "do": "arrange", basis: string, card: number, poses: Array<[number, number, number, number]>, };

export type Move = { basis: string, card: number, slot: number, pose: [number, number, number, number],
/**
 * Where each symbol of the card would rather be, if that is not where it has been pushed to.
 */
wishes: Array<[number, number, number, number]>, };

export type Shelving = { "do": "greet", paper: UsualPaper, } | { "do": "switch", from: string, } | { "do": "start-again", paper: UsualPaper, } | { "do": "open", deck: number, } | { "do": "copy", deck: number, } | { "do": "name", deck: number, name: string, } | { "do": "delete", deck: number, paper: UsualPaper, };

export type UsualPaper = string;

export type Asked = { upload: number,
/**
 * Of these, only what a [`Reading`] holds counts.
 */
reading: Settings, };

export type Cropping = { item: number,
/**
 * Its place among the item's pictures.
 */
picture: number, crop: Crop | null, focus: [number, number] | null, zoom: number | null, proportions: number | null, };

export type Wish = { item: number | null,
/**
 * Its key.
 */
filler: string | null, search: string, };
