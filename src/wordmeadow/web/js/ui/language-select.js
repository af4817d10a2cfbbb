import { deckLanguages, UNKNOWN } from "../lib/decks.js";
import { languageName, locale, t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { Select } from "./form.js";

const COMMON = "en ar cy da de el es fi fr ga he hi it ja ko la nl no pl pt ru sv tr uk zh".split(" ");

/**
 * A language's name where it stands alone, as in a menu.
 * @param {string} code
 */
export const languageLabel = (code) =>
  languageName(code).replace(/^./u, (first) => first.toLocaleUpperCase(locale()));

/**
 * A choice of the words' language: `among` some, or else any at all.
 * @param {{among?: string[], label?: string, hint?: string, value: string,
 *   onChange: (language: string) => unknown}} props
 */
export function LanguageSelect({ among, label = t("words.words_language"), hint, value, onChange }) {
  const named = [...new Set([...(among ?? [...COMMON, ...deckLanguages()]), value])]
    .filter((code) => code !== UNKNOWN)
    .map((code) => ({ value: code, label: languageLabel(code) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale()));
  const options = among ? named : [...named, { value: UNKNOWN, label: t("words.another_language") }];
  return h(Select, { label, hint, options, value, onChange });
}
