// Where a word or a phrase on a card may be broken over lines.

/** @typedef {{text: string, hyphen: boolean}} Line `hyphen` when one must be drawn after it. */
/** @typedef {{at: number, hyphen: boolean}} Break */

const SQUARE_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
const JOINED_SCRIPT = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Devanagari}]/u;
const NEVER_STARTS_A_LINE = /[\p{P}\p{M}ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々]/u;
const HYPHENATED_SCRIPT = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]{6,}/gu;
const VOWEL = /[aeiouyæøœıаеиоуыэюяіαεηιουω]/;
/** Consonants that begin a syllable together. */
const ONSET = /(?:sch[lmnrw]?|[bcfgp][lr]|[dt]r|[cpst]h|.)$/;
/** @type {Record<string, RegExp>} */
const ONSETS = {
  de: /(?:sch[lmnrw]?|s[pt]r|[bfgkp][lr]|[dt]r|c[hk]|ph|.)$/,
  es: /(?:[bcfgp][lr]|[dt]r|ch|ll|rr|.)$/,
  fr: /(?:[bcfgpv][lr]|[dt]r|[cpt]h|gn|.)$/,
  pl: /(?:[bgkpt]?rz|[bfgkp][lłr]|[dt]r|ch|[cds]z|.)$/,
  pt: /(?:[bcfgpv][lr]|[dt]r|[cln]h|.)$/,
};
const SHORTEST_PIECE = 2;
const MOST_LINES = 3;

/**
 * Chinese, Japanese and Korean letters stand upright in a line that runs downwards.
 * @param {string} text
 */
export const standsUpright = (text) => SQUARE_SCRIPT.test(text);

/**
 * Letters that join, as Arabic's do, cannot be set any closer.
 * @param {string} text
 */
export const isJoined = (text) => JOINED_SCRIPT.test(text);

/**
 * Breaks that need no hyphen, before each letter that passes `test`.
 * @param {string} text
 * @param {(letter: string, before: string) => boolean} test
 * @returns {Break[]}
 */
const breaksBefore = (text, test) =>
  [...text.matchAll(/\S/gu)]
    .filter(({ 0: letter, index }) => index > 0 && test(letter, text[index - 1]))
    .map(({ index }) => ({ at: index, hyphen: false }));

/** @param {string} text */
const gaps = (text) => breaksBefore(text, (_, before) => /[\s\-‐–/・]/.test(before));

/** @param {string} text */
const betweenSquares = (text) =>
  breaksBefore(text, (letter) => SQUARE_SCRIPT.test(letter) && !NEVER_STARTS_A_LINE.test(letter));

/**
 * Where the browser's own dictionary breaks a word, which shows in a box with no width. It knows compounds.
 * @param {string} word
 * @param {string} lang
 */
function byDictionary(word, lang) {
  const box = Object.assign(document.createElement("div"), { lang, className: "hyphenation" });
  // Some browsers never break a word that has a capital.
  const text = box.appendChild(new Text([...word].map((letter) => letter.toLowerCase()[0]).join("")));
  document.documentElement.append(box);
  const range = new Range();
  const tops = [...text.data].map((_, at) => {
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return [...range.getClientRects()].filter(({ width }) => width).at(-1)?.top ?? 0;
  });
  box.remove();
  return tops.flatMap((top, at) => (top > tops[at - 1] + 1 ? at : []));
}

/**
 * A rule of thumb that serves any alphabet, for browsers that have no dictionary of the language.
 * @param {string} word
 * @param {string} lang
 */
function byRule(word, lang) {
  const plain = [...word].map((letter) => letter.normalize("NFD")[0].toLowerCase()).join("");
  const clusters = plain.replace(/./g, (letter) => (VOWEL.test(letter) ? " " : letter));
  return [...clusters.matchAll(/ (\S+)(?= )/g)].map(({ 1: consonants, index: vowel }) => {
    const onset = consonants.endsWith("ghth") ? "h" : ((ONSETS[lang] ?? ONSET).exec(consonants)?.[0] ?? "");
    return vowel + 1 + consonants.length - onset.length;
  });
}

/**
 * Breaks between syllables.
 * @param {string} text
 * @param {string} lang
 * @returns {Break[]}
 */
function syllables(text, lang) {
  return [...text.matchAll(HYPHENATED_SCRIPT)].flatMap(({ 0: word, index }) => {
    const listed = byDictionary(word, lang);
    const found = listed.length ? listed : byRule(word, lang);
    const inside = found.filter((at) => at >= SHORTEST_PIECE && at <= word.length - SHORTEST_PIECE);
    const places = inside.length ? inside : [Math.floor(word.length / 2)];
    return places.map((at) => ({ at: index + at, hyphen: true }));
  });
}

/**
 * The text in two lines and in three, as evenly as `breaks` allow.
 * @param {string} text
 * @param {Break[]} breaks
 * @returns {Line[][]}
 */
function evenly(text, breaks) {
  const ways = [];
  for (let count = 2; count <= Math.min(MOST_LINES, breaks.length + 1); count++) {
    const nearest = Array.from({ length: count - 1 }, (_, line) => {
      const miss = (/** @type {Break} */ { at }) => Math.abs(at - (text.length * (line + 1)) / count);
      return breaks.reduce((best, each) => (miss(each) < miss(best) ? each : best));
    });
    const ends = [
      ...new Map(nearest.map((each) => [each.at, each])).values(),
      { at: text.length, hyphen: false },
    ];
    ways.push(ends.map(({ at, hyphen }, line) => ({ text: text.slice(ends[line - 1]?.at, at), hyphen })));
  }
  return ways;
}

/**
 * Ways to wrap a phrase that leave its words whole.
 * @param {string} text
 */
export const wrappings = (text) => evenly(text, gaps(text));

/**
 * Ways to wrap it that may break a word.
 * @param {string} text
 * @param {string} lang
 */
export const hyphenations = (text, lang) =>
  evenly(text, [...gaps(text), ...betweenSquares(text), ...syllables(text, lang)]);
