// Every sentence on the page comes from the server's catalogue, through `t`. wordmeadow/text has the format.

/** @typedef {Record<string, unknown>} Details */
/** @typedef {string | {[category: string]: Sentence}} Sentence */
/** @typedef {{code: string, name: string, locale: string, direction: string}} Language */

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @type {Record<string, Sentence>} */
const catalogue = {};

/** The code of the interface's language, such as "pt". */
export const interfaceLanguage = () => document.documentElement.dataset.text ?? "en";

/** The interface's locale, for `Intl`. Digits are Latin everywhere, as they are on cards and in join codes. */
export const locale = () => `${document.documentElement.lang}-u-nu-latn`;

/**
 * Fences off text that may run against the sentence, and would turn the numbers and commas beside it round.
 * @param {unknown} text
 */
export const isolated = (text) =>
  document.dir === "rtl" || RIGHT_TO_LEFT.test(String(text)) ? `\u2068${text}\u2069` : String(text);

/** The first render needs "first". "later" has what only a screen that is loaded later can say. */
const PARTS = /** @type {const} */ (["first", "later"]);

/** @type {Set<string>} */
const loaded = new Set();

/** @type {(code: string, part: string) => Promise<typeof catalogue>} */
async function fetchPart(code, part) {
  const response = await fetch(`static/text/${code}/${part}.json`);
  if (!response.ok) throw new Error(`The catalogue did not load: HTTP ${response.status}`);
  return response.json();
}

/**
 * Fetch a part of the catalogue, in the language that the page names.
 * @param {typeof PARTS[number]} part
 */
export async function loadText(part) {
  if (loaded.has(part)) return;
  const text = await fetchPart(interfaceLanguage(), part);
  // A switch of language may have overtaken it.
  if (!loaded.has(part)) Object.assign(catalogue, text);
  loaded.add(part);
}

/**
 * Put the page into another language, and raise "textchange" on the window so that it is drawn again.
 * @param {Language} language
 */
export async function switchLanguage({ code, locale: lang, direction: dir }) {
  Object.assign(catalogue, ...(await Promise.all(PARTS.map((part) => fetchPart(code, part)))));
  PARTS.forEach((part) => loaded.add(part));
  Object.assign(document.documentElement, { lang, dir }).dataset.text = code;
  dispatchEvent(new Event("textchange"));
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(catalogue, key);

/**
 * The sentence for `key`, with its details filled in. A detail that is an array reads as a list.
 * @param {string} key
 * @param {Details} [details]
 * @returns {string}
 */
export function t(key, details = {}) {
  if (!hasText(key)) {
    console.error(`The catalogue has no sentence for ${key}`);
    return key;
  }
  return formOf(catalogue[key], details).replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style) => {
    const detail = detailOf(details, name);
    if (detail === undefined) console.error(`${key} needs the detail ${name}`);
    return worded(detail ?? "", style);
  });
}

/**
 * The sentence for `key` as children for `h`, with `element` in the place of its detail `name`.
 * @template Element
 * @param {string} key
 * @param {string} name
 * @param {Element} element
 */
export function around(key, name, element) {
  const [before, after] = t(key, { [name]: "\0" }).split(isolated("\0"));
  return [before, element, after];
}

/**
 * Whole sentences, one after another. No space follows a full-width stop.
 * @param {unknown[]} parts Those that are empty or false are left out.
 */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/**
 * The server sends some details twice: in English for programs, and in a form that any language can word.
 * @param {Details} details
 * @param {string} name
 */
function detailOf(details, name) {
  const [code, lines, key] = ["code", "lines", "key"].map((form) => details[`${name}_${form}`]);
  if (typeof code === "string") return languageName(code);
  if (typeof lines === "string") return lines.split("\n");
  return typeof key === "string" ? t(key, details) : details[name];
}

/**
 * @param {Sentence} sentence
 * @param {Details} details
 * @returns {string}
 */
function formOf(sentence, details) {
  if (typeof sentence === "string") return sentence;
  const chooser = detailOf(details, String(sentence.by ?? "count"));
  const number = Array.isArray(chooser) ? chooser.length : Number(chooser);
  const category = new Intl.PluralRules(locale()).select(number);
  return formOf(sentence[`=${number}`] ?? sentence[category] ?? sentence.other, details);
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
 * "bread, piano, ladder": the briefest list that the language has.
 * @param {string[]} items
 */
export const briefList = (items) =>
  new Intl.ListFormat(locale(), { style: "narrow" }).format(items.map(isolated));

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
