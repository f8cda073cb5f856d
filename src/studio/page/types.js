// The shapes that view.rs sends.

/**
 * @typedef {[x: number, y: number, degrees: number, size: number]} Pose In millimetres from the card's centre.
 * @typedef {{ symbol: number, face: number, pose: Pose }} Place
 * @typedef {{ places: Place[], clashes: number[][] }} Card A clash lists two places, or one that is too near the edge.
 * @typedef {{ frame: [number, number, number, number], outline: string, reach: number }} Face
 * @typedef {{ message: string, hint?: string | null, symbols?: string[] }} Remark
 * @typedef {{ cards: number, per_card: number, symbols: number }} Choice
 * @typedef {Record<string, string | number | boolean | null>} Settings By the keys of a template.
 */

/**
 * @typedef {object} Item One of the user's symbols.
 * @property {number} id
 * @property {string} name
 * @property {string | null} file
 * @property {boolean} hasPair Whether it is more than a single text.
 * @property {string | null} crop
 * @property {[number, number] | null} focus
 * @property {number | null} zoom
 * @property {number | null} symbol Its place in the deck, unless it is left out.
 * @property {string | null} face
 * @property {Remark | null} fault
 */

/**
 * @typedef {object} Deck
 * @property {string} basis Changes whenever the cards are laid out afresh.
 * @property {[number, number]} size
 * @property {string} edge
 * @property {string} safeEdge
 * @property {string | null} background
 * @property {number} leastSize
 * @property {{ name: string, faces: string[] }[]} symbols
 * @property {Card[]} cards
 * @property {number} extras
 * @property {boolean} hasBack
 * @property {number} pages
 * @property {string | null} credit
 * @property {string} sidesStamp
 * @property {string} pagesStamp
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} hasLostMoves
 * @property {Settings} settings
 * @property {string | null} backPicture
 * @property {string | null} font
 * @property {{ tau: number, shared: number }} rule
 * @property {Choice[]} choices
 * @property {Item[]} items
 * @property {Record<string, Face>} faces
 * @property {Deck | null} deck
 * @property {Remark | null} problem
 * @property {Remark[]} warnings
 */

export {};
