// The host's corrections to a list. They show at once, and go to the server together when the list is used.

/** @typedef {{word: string, meaning: string}} Entry */
/** @typedef {{word?: string, to?: string, meaning?: string}} Edit With no `word` it adds, with no `to` removes. */
/** @typedef {{index: number, heading: string, sample: string[]}} Column A column or a sheet. */
/** @typedef {{text: string, reason: string, entries: Entry[]}} Dropped */
/**
 * How the server read a list. docs/word-lists.md describes each field.
 * @typedef {{words: string[], meanings: Record<string, string>, language: string, dropped: Dropped[],
 *   dropped_totals: Record<string, number>, notices: import("../../session/types.js").Problem[],
 *   columns: Column[], word_columns: number[], meaning_columns: number[], sheets: Column[],
 *   sheet: number | null}} Reading
 */
/**
 * @typedef {object} Edited
 * @property {Entry[]} entries
 * @property {Entry[]} removed
 * @property {Edit[]} edits Those that apply. After another column is picked, some no longer do.
 * @property {(word: string) => boolean} has
 */

export const MOST_LETTERS = 40;

/** @param {string} word */
export const fitsCard = (word) => [...word].length <= MOST_LETTERS;

/**
 * What makes two entries the same, as the server reckons it.
 * @param {string} word
 */
export const identity = (word) =>
  word
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/\ufe0f/g, "");

/**
 * @param {Reading} reading
 * @param {Edit[]} edits
 * @returns {Edited}
 */
export function edited(reading, edits) {
  const meanings = new Map(Object.entries(reading.meanings));
  /** @type {(Entry | null)[]} */
  const entries = reading.words.map((word) => ({ word, meaning: meanings.get(word) ?? "" }));
  const places = new Map(reading.words.map((word, at) => [identity(word), at]));
  /** @type {Entry[]} */
  const removed = [];

  /** @param {Edit} edit */
  function apply({ word, to, meaning = "" }) {
    const at = word === undefined ? entries.length : places.get(identity(word));
    if (at === undefined || (to !== undefined && (places.get(identity(to)) ?? at) !== at)) return false;
    const old = entries[at];
    if (old) places.delete(identity(old.word));
    if (to !== undefined) places.set(identity(to), at);
    else if (old) removed.push(old);
    entries[at] = to === undefined ? null : { word: to, meaning };
    return true;
  }

  const applied = edits.filter(apply);
  const has = (/** @type {string} */ word) => places.has(identity(word));
  return {
    entries: entries.flatMap((entry) => entry ?? []),
    removed: removed.filter(({ word }) => !has(word)),
    edits: applied,
    has,
  };
}
