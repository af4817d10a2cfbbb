// The languages that words can be in, and what the server has for each.

import { computersKnow, server } from "./api.js";
import { interfaceLanguage } from "./text.js";

/** @typedef {import("../session/protocol.js").OwnWordsView} OwnWords */

/** The language of a list that has been neither guessed nor named. */
export const UNKNOWN = "und";

export const deckLanguages = () => Object.keys(server.decks);

/** @param {string} language */
export const packsOf = (language) => server.decks[language] ?? [];

/**
 * The pack that is dealt from. The deck stands in for one that the language lacks.
 * @type {(language: string, chosen: string) => string}
 */
export const packIn = (language, chosen) => (packsOf(language).includes(chosen) ? chosen : "deck");

/** The language in which this device's words begin. */
export const usualLanguage = () =>
  packsOf(interfaceLanguage()).length ? interfaceLanguage() : server.language;

export const computersKnowOurs = () => computersKnow(interfaceLanguage());

/**
 * The language of a game with computers: the one that was chosen, this device's, or else the server's.
 * @param {string | null} [chosen]
 */
export const withComputers = (chosen) =>
  [chosen ?? "", interfaceLanguage()].find(computersKnow) ?? server.language;

/**
 * The language whose packs go with a list, or with none.
 * @type {(listed: string | undefined, otherwise: string) => string}
 */
export const toppingUp = (listed, otherwise) => (!listed || listed === UNKNOWN ? otherwise : listed);

/**
 * The host's list, if a deal takes no other words: by choice, or because there is no deck.
 * @param {{own_words: OwnWords | null, language: string}} settings
 */
export const onlyList = ({ own_words: own, language }) =>
  own && (own.mix === "alone" || !packsOf(toppingUp(own.language, language)).length) ? own : null;
