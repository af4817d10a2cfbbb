// Every sentence on the page comes from the server's catalogue, through `t`. wordmeadow/text has the format.

/** @typedef {Record<string, unknown>} Details */
/** @typedef {string | {[category: string]: Sentence}} Sentence */

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @type {Record<string, Sentence>} */
const catalogue = {};

/** The code of the interface's language, such as "pt". */
export const interfaceLanguage = () => document.documentElement.dataset.text ?? "en";

/** The interface's locale, for `Intl`. Digits are Latin everywhere, as they are on cards and in join codes. */
export const locale = () => `${document.documentElement.lang}-u-nu-latn`;

/**
 * Fences off Arabic or Hebrew, which would otherwise turn the numbers and commas beside it round too.
 * @param {unknown} text
 */
export const isolated = (text) => (RIGHT_TO_LEFT.test(String(text)) ? `\u2068${text}\u2069` : String(text));

/** @type {Set<string>} */
const loaded = new Set();

/**
 * Fetch a part of the catalogue, in the language that the page names. The first render needs "first".
 * "later" has what only a screen that is loaded later can say.
 * @param {"first" | "later"} part
 */
export async function loadText(part) {
  if (loaded.has(part)) return;
  const response = await fetch(`static/text/${interfaceLanguage()}/${part}.json`);
  if (!response.ok) throw new Error(`The catalogue did not load: HTTP ${response.status}`);
  Object.assign(catalogue, await response.json());
  loaded.add(part);
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(catalogue, key);

/**
 * The sentence for `key`, with its details filled in. A detail that is an array reads as a list, and
 * `{language}` as the name of the language in the detail `language_code`, if there is one.
 * @param {string} key
 * @param {Details} [details]
 */
export function t(key, details = {}) {
  if (!hasText(key)) {
    console.error(`The catalogue has no sentence for ${key}`);
    return key;
  }
  if (details.language_code) details = { ...details, language: languageName(String(details.language_code)) };
  return formOf(catalogue[key], details).replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style) => {
    if (details[name] === undefined) console.error(`${key} needs the detail ${name}`);
    return worded(details[name] ?? "", style);
  });
}

/**
 * @param {Sentence} sentence
 * @param {Details} details
 * @returns {string}
 */
function formOf(sentence, details) {
  if (typeof sentence === "string") return sentence;
  const chooser = details[String(sentence.by ?? "count")];
  const category = new Intl.PluralRules(locale()).select(
    Array.isArray(chooser) ? chooser.length : Number(chooser),
  );
  return formOf(sentence[category] ?? sentence.other, details);
}

/**
 * @param {unknown} detail
 * @param {string} [style]
 * @returns {string}
 */
function worded(detail, style) {
  if (Array.isArray(detail)) return list(detail, style === "or" ? "disjunction" : "conjunction");
  return typeof detail === "number" ? detail.toLocaleString(locale()) : isolated(detail);
}

/**
 * "Ada, Ben and Cy", or with "disjunction", "Ada, Ben or Cy".
 * @param {unknown[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function list(items, type = "conjunction") {
  return new Intl.ListFormat(locale(), { type }).format(items.map((item) => worded(item)));
}

/**
 * What the interface's language calls another, such as "French" for "fr".
 * @param {string} code
 */
export function languageName(code) {
  try {
    return new Intl.DisplayNames(locale(), { type: "language" }).of(code) ?? code;
  } catch {
    return code; // It is not a well-formed tag.
  }
}
