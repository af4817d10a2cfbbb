// Each language in which computers play has dailies of its own.

import { server } from "../../lib/api.js";
import { computersKnowOurs, withComputers } from "../../lib/decks.js";
import { recall, remember } from "../../lib/remembered.js";
import { interfaceLanguage } from "../../lib/text.js";

/** Another language for the interface brings its own dailies back. */
const name = () => `daily.language.${interfaceLanguage()}`;

export const dailyLanguage = () => withComputers(recall(name()));

/** @param {string} language */
export const chooseDailyLanguage = (language) => remember(name(), language);

/** Whether this device has yet to be told that there are no dailies in its language. */
export const mustChooseLanguage = () => !computersKnowOurs() && !recall(name());

/**
 * The route to one puzzle. That of an English one names no language, so older links still lead to it.
 * @type {(game: string, day: string, language: string) => string}
 */
export const dailyRoute = (game, day, language) =>
  `daily/${game}/${day}${language === server.language ? "" : `/${language}`}`;
