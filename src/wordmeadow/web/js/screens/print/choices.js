// What the Print page asks of the server.

import { KINDS } from "../../games/kinds.js";
import { recall } from "../../lib/remembered.js";

/** @typedef {import("../../session/kind.js").KitChoices} KitChoices */
/**
 * What every kit has, and then each game's own choices. `words` is a pack's name or a list's id.
 * @typedef {{game: string, words: string, top_up: boolean, glossary: boolean, paper: string, large: boolean,
 *   tables: number} & KitChoices} Choices
 */

export const PRINTABLE = KINDS.flatMap(({ name, print }) => (print ? [{ name, ...print }] : []));

/** @param {unknown} game */
export const kitOf = (game) => PRINTABLE.find(({ name }) => name === game) ?? PRINTABLE[0];

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** @returns {Choices} */
export function usualChoices() {
  const paper = recall("paper") || (LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  return {
    ...Object.fromEntries(PRINTABLE.flatMap(({ usual }) => Object.entries(usual))),
    game: PRINTABLE[0].name,
    words: "deck",
    top_up: false,
    glossary: false,
    paper: paper === "letter" ? paper : "a4",
    large: false,
    tables: 1,
  };
}

/**
 * The choices that bear on the chosen game.
 * @param {Choices} choices
 */
export function printOptionsOf(choices) {
  const { game, words, top_up, glossary, paper, large, tables } = choices;
  const { usual, settle } = kitOf(game);
  const own = Object.fromEntries(Object.keys(usual).map((name) => [name, choices[name]]));
  return { game, words, top_up, glossary, paper, large, tables, ...own, ...settle?.(choices) };
}
