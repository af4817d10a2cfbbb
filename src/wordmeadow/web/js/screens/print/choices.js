// What the Print page asks of the server.

import { KINDS } from "../../games/kinds.js";
import { server } from "../../lib/api.js";
import { packIn, packsOf, usualLanguage } from "../../lib/decks.js";
import { recall } from "../../lib/remembered.js";
import { interfaceLanguage } from "../../lib/text.js";

/** @typedef {import("../../session/kind.js").KitChoices} KitChoices */
/**
 * What every kit has, and then each game's own choices. `words` is a pack's name or a list's id.
 * @typedef {{game: string, words: string, top_up: boolean, glossary: boolean, paper: string, large: boolean,
 *   tables: number, language: string, rules_language: string} & KitChoices} Choices
 */

export const PRINTABLE = KINDS.flatMap(({ name, print }) => (print ? [{ name, ...print }] : []));

/** @param {unknown} game */
export const kitOf = (game) => PRINTABLE.find(({ name }) => name === game) ?? PRINTABLE[0];

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** @returns {Choices} */
function usualChoices() {
  const paper = recall("paper") || (LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  return {
    ...Object.fromEntries(PRINTABLE.flatMap(({ usual }) => Object.entries(usual))),
    game: PRINTABLE[0].name,
    words: "deck",
    language: usualLanguage(),
    rules_language: interfaceLanguage(),
    top_up: false,
    glossary: false,
    paper: paper === "letter" ? paper : "a4",
    large: false,
    tables: 1,
  };
}

/**
 * What was chosen, and the usual for the rest. A pack that the words' language lacks gives way to its deck.
 * @param {KitChoices | null} chosen
 * @returns {Choices}
 */
export function choicesFrom(chosen) {
  const choices = { ...usualChoices(), ...chosen };
  const isPack = packsOf(server.language).includes(choices.words);
  return isPack ? { ...choices, words: packIn(choices.language, choices.words) } : choices;
}

/**
 * The choices that bear on the chosen game.
 * @param {Choices} choices
 */
export function printOptionsOf(choices) {
  const { game, words, language, rules_language, top_up, glossary, paper, large, tables } = choices;
  const { usual, settle } = kitOf(game);
  const own = Object.fromEntries(Object.keys(usual).map((name) => [name, choices[name]]));
  return {
    game,
    words,
    language,
    rules_language,
    top_up,
    glossary,
    paper,
    large,
    tables,
    ...own,
    ...settle?.(choices),
  };
}
