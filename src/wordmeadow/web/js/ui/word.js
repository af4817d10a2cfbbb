// A word that fits its box and is never cut. A phrase wraps before it shrinks, and a word that would
// become hard to read breaks with a hyphen.

import { interfaceLanguage } from "../lib/text.js";
import { useContext, useLayoutEffect, useRef } from "../vendor/hooks.js";
import { createContext, h } from "../vendor/preact.js";
import { hyphenations, isJoined, standsUpright, wrappings } from "./line-breaks.js";

/** The language of the words in play. It decides, for one, between Chinese and Japanese letter shapes. */
export const WordLanguage = createContext(/** @type {string | undefined} */ (undefined));

const READABLE_PX = 12;
/** On a large card, a word is broken once it would be this small beside its neighbours. */
const DWARFED = 0.6;
/** One more line must make the text readable, or else enlarge it by this much. */
const WORTH_A_LINE = 1.15;

/** As a last resort, letters are narrowed to this share of their width so that they keep their height. */
const NARROWEST = 0.7;
const MOST_TRIES = 5;

/** @typedef {{lines: import("./line-breaks.js").Line[], tight: boolean}} Setting */

/** @type {(box: HTMLElement, setting: Setting) => void} */
function set(box, { lines, tight }) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  box.classList.toggle("wrapped", lines.length > 1);
  box.classList.toggle("tight", tight);
  text.textContent = lines.length > 1 ? "" : lines[0].text;
  if (lines.length === 1) return;
  for (const { text: textContent, hyphen } of lines) {
    const className = hyphen ? "hyphenated" : "";
    text.append(Object.assign(document.createElement("span"), { textContent, className }));
  }
}

/** @param {HTMLElement} box */
function fit(box) {
  const inner = /** @type {HTMLElement} */ (box.firstElementChild);
  const text = box.dataset.text ?? "";
  const [room, ink] = [getComputedStyle(box), getComputedStyle(inner)];
  const full = parseFloat(room.fontSize);
  inner.style.cssText = "";

  /** The box's length as a multiple of the text's. */
  function lengthToSpare() {
    const padding = parseFloat(room.paddingInlineStart) + parseFloat(room.paddingInlineEnd);
    return (parseFloat(room.inlineSize) - padding) / parseFloat(ink.inlineSize);
  }

  /** @type {(lines: Setting["lines"], tight?: boolean) => Setting & {pixels: number, tallest: number}} */
  function measure(lines, tight = false) {
    set(box, { lines, tight });
    const along = lengthToSpare();
    const across = parseFloat(room.blockSize) / parseFloat(ink.blockSize);
    return { lines, tight, pixels: full * Math.min(1, along, across), tallest: full * Math.min(1, across) };
  }

  let best = measure([{ text, hyphen: false }]);
  // Not a number while the box is hidden.
  if (!(best.pixels < full)) return;
  const wanted = Math.min(full, Math.max(READABLE_PX, full * DWARFED));
  /** @type {(setting: typeof best, enough: number) => void} */
  function consider(setting, enough) {
    if (setting.pixels >= Math.min(enough, best.pixels * WORTH_A_LINE)) best = setting;
  }
  for (const lines of wrappings(text)) {
    if (best.pixels < full) consider(measure(lines), best.lines.length > 1 ? Infinity : full);
  }
  if (best.pixels < wanted && !isJoined(text)) best = measure(best.lines, true);
  for (const lines of best.pixels < wanted ? hyphenations(text, box.lang || interfaceLanguage()) : []) {
    if (best.pixels < wanted) consider(measure(lines, best.tight), wanted);
  }
  set(box, best);
  const least = best.pixels >= READABLE_PX * NARROWEST && best.tallest >= READABLE_PX ? READABLE_PX : 0;
  // Hinted letters, as WebKit draws them, shrink in steps and not in proportion, so each size is tried.
  let [pixels, share] = [best.pixels, 0];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    inner.style.fontSize = `${Math.max(pixels, least)}px`;
    share = lengthToSpare();
    if (share >= 1 || pixels <= least) break;
    pixels *= Math.min(share, 0.98);
  }
  if (share < 1) inner.style.transform = `scale${room.writingMode === "vertical-rl" ? "Y" : "X"}(${share})`;
}

// Beside each word lies an unseen copy at full size, which changes size when a web font arrives or the
// type is enlarged. That works everywhere, whereas Safari sends no event when a font has loaded.
const resizes = new ResizeObserver((entries) => {
  const boxes = new Set(entries.map(({ target }) => target.closest(".word")));
  for (const box of boxes) if (box instanceof HTMLElement) fit(box);
});

/**
 * Fills its parent, which needs a width and a height of its own, at up to the inherited font size.
 * It runs downwards in a parent whose `writing-mode` is vertical.
 * @param {{text: string}} props
 */
export function Word({ text }) {
  const element = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const lang = useContext(WordLanguage);
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    const watched = [box, /** @type {Element} */ (box.lastElementChild)];
    set(box, { lines: [{ text, hyphen: false }], tight: false });
    box.classList.toggle("upright", standsUpright(text));
    // Observing reports once at the start, before the next paint.
    watched.forEach((each) => resizes.observe(each, { box: "border-box" }));
    return () => watched.forEach((each) => resizes.unobserve(each));
  }, [text]);
  return h(
    "span",
    { class: "word", lang, "data-text": text, ref: element },
    h("span", { class: "word-text", dir: "auto" }),
    h("span", { class: "word-ruler", "data-text": text }),
  );
}

/**
 * A word or a clue within a line of other text.
 * @param {{class?: string, children?: import("preact").ComponentChildren}} props
 */
export const Term = (props) => h("bdi", { ...props, lang: useContext(WordLanguage) });

/**
 * A few words of the interface, fitted as a card's are.
 * @param {{text: string}} props
 */
export const Label = (props) => h(WordLanguage.Provider, { value: undefined }, h(Word, props));
