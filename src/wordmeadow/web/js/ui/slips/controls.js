// The controls on the page: where each one is, and what it stands for.
//
// Two attributes let a control say more than its label does:
// - `data-meaning` stands in for the label, where that changes and the effect does not, or the reverse.
// - `data-repeatable="name"` is for quick runs of taps, as on a board or a Next button. All that bears one name,
//   or lies inside something that does, counts as a single control, which may be tapped again at once.

const CONTROLS = "button, a[href], input, select, textarea, label, summary";
const TEXT_FIELDS = "textarea, select, input:not([type=radio]):not([type=checkbox]):not([type=file])";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{identity: Element | string, meaning: string, repeatable: boolean, box: Box}} Sighting */

/** @param {EventTarget | null} target */
export const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** The dialog in front, which makes all else inert, or else the page. */
export const frontLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/**
 * @param {Element} control
 * @returns {Sighting}
 */
export function sight(control) {
  const box = control.getBoundingClientRect();
  const group = control.closest("[data-repeatable], dialog")?.getAttribute("data-repeatable");
  if (group) return { identity: group, meaning: "", repeatable: true, box };
  if (control.matches(TEXT_FIELDS)) return { identity: control, meaning: "", repeatable: true, box };
  const meaning = control.getAttribute("data-meaning") ?? control.getAttribute("aria-label");
  return { identity: control, meaning: meaning ?? control.textContent ?? "", repeatable: false, box };
}

/** Every control that a tap could reach now. */
export function survey() {
  /** @type {Map<Element, Sighting>} */
  const sightings = new Map();
  for (const control of frontLayer().querySelectorAll(CONTROLS)) {
    const seen = sight(control);
    if (area(seen.box)) sightings.set(control, seen);
  }
  return sightings;
}

/** @type {(a: Sighting, b: Sighting) => boolean} */
export const isSame = (a, b) => a.identity === b.identity && a.meaning === b.meaning;

/** @type {(a: Sighting, b?: Sighting) => boolean} */
export const isUnchanged = (a, b) => b !== undefined && isSame(a, b) && overlap(a.box, b.box) > 0.95;

/**
 * How much of the smaller box the other one covers, from 0 to 1.
 * @type {(a: Box, b: Box) => number}
 */
export function overlap(a, b) {
  const shared = {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
  return area(shared) / Math.min(area(a), area(b));
}

/** @param {Box} box */
const area = ({ left, top, right, bottom }) => Math.max(0, right - left) * Math.max(0, bottom - top);
