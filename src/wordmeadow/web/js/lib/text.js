// Every sentence on the page comes from the server's catalogue, through `t`.

/** @typedef {Record<string, unknown>} Details */

const LANGUAGE = "en-GB";
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @type {Record<string, string | {one: string, other: string}>} */
const catalogue = {};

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
  const response = await fetch(`static/text/${document.documentElement.dataset.text}/${part}.json`);
  if (!response.ok) throw new Error(`The catalogue did not load: HTTP ${response.status}`);
  Object.assign(catalogue, await response.json());
  loaded.add(part);
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(catalogue, key);

/**
 * The sentence for `key`, with its details filled in. A detail that is an array reads as a list.
 * @param {string} key
 * @param {Details} [details]
 */
export function t(key, details = {}) {
  if (!hasText(key)) {
    console.error(`The catalogue has no sentence for ${key}`);
    return key;
  }
  const entry = catalogue[key];
  const sentence = typeof entry === "string" ? entry : entry[details.count === 1 ? "one" : "other"];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const detail = details[name];
    if (detail === undefined) console.error(`${key} needs the detail ${name}`);
    return Array.isArray(detail) ? list(detail) : isolated(detail ?? "");
  });
}

/**
 * "Ada, Ben and Cy", or with "disjunction", "Ada, Ben or Cy".
 * @param {unknown[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function list(items, type = "conjunction") {
  return new Intl.ListFormat(LANGUAGE, { type }).format(items.map(isolated));
}
