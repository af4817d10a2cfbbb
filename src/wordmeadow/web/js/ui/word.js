// A word that fits its box. It shrinks first, wraps when that reads better, and is never cut.

import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** Below this many pixels, a word is easier to read broken over two lines than on one. */
const SMALLEST_UNBROKEN = 8.5;
const SHRINK = 0.93;

/** @param {Element} box */
function fit(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const { clientWidth: width, clientHeight: height } = box;
  /** @type {(scale: number, wrapped: boolean) => void} */
  const set = (scale, wrapped) => {
    text.style.fontSize = `${scale}em`;
    text.className = wrapped ? "wrapped" : "";
  };

  set(1, false);
  if (!width || !height || (text.offsetWidth <= width && text.offsetHeight <= height)) return;
  const oneLine = Math.min(width / (text.offsetWidth + 1), height / text.offsetHeight) * 0.98;
  const pixels = oneLine * parseFloat(getComputedStyle(text).fontSize);

  const parts = (text.textContent ?? "").split(/([\s-])/);
  const longest = Math.max(...parts.map((part) => part.length)) / parts.join("").length;
  const largest = pixels < SMALLEST_UNBROKEN ? 1 : Math.min(1, (oneLine / longest) * 0.9);
  for (let scale = largest; scale > oneLine * 1.15; scale *= SHRINK) {
    set(scale, true);
    if (text.offsetHeight <= height) return;
  }
  set(oneLine, false);
}

/** @type {Set<Element>} */
const boxes = new Set();
const resizes = new ResizeObserver((entries) => entries.forEach((entry) => fit(entry.target)));
const refit = () => boxes.forEach(fit);
document.fonts.addEventListener("loadingdone", refit);
// Large type enlarges a word, but not always its box.
new MutationObserver(refit).observe(document.documentElement, { attributeFilter: ["data-type"] });

/**
 * Fills its parent, which needs a width and a height of its own, at up to the inherited font size.
 * @param {{text: string}} props
 */
export function Word({ text }) {
  const element = useRef(/** @type {HTMLSpanElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {Element} */ (element.current);
    boxes.add(box);
    // Observing reports once at the start, before the next paint.
    resizes.observe(box);
    return () => {
      boxes.delete(box);
      resizes.unobserve(box);
    };
  }, [text]);
  return h("span", { class: "word", ref: element }, h("span", { dir: "auto" }, text));
}
