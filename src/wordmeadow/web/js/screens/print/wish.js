// What the Print page asks of the server.

import { recall } from "../../lib/remembered.js";

/**
 * @typedef {object} Choices
 * @property {"clover" | "field"} game
 * @property {string} words A pack's name or a list's id.
 * @property {boolean} top_up
 * @property {"a4" | "letter"} paper
 * @property {boolean} large
 * @property {number} tables
 * @property {number} players
 * @property {number} decoys
 * @property {boolean} whole_deck
 * @property {number} boards
 * @property {3 | 5} size
 * @property {boolean} practice
 */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** @returns {Choices} */
export function usualChoices() {
  const paper = recall("paper") || (LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  return {
    game: "clover",
    words: "deck",
    top_up: false,
    paper: paper === "letter" ? paper : "a4",
    large: false,
    tables: 1,
    players: 4,
    decoys: 1,
    whole_deck: false,
    boards: 3,
    size: 3,
    practice: true,
  };
}

/**
 * The choices that bear on the chosen game.
 * @param {Choices} choices
 */
export function wishOf({ players, decoys, whole_deck, boards, size, practice, ...both }) {
  return both.game === "clover"
    ? { ...both, players, decoys, whole_deck }
    : { ...both, boards, size, practice: practice && size === 3 };
}
