// A tap goes only to the control that it was meant for. For a moment, a control takes none if:
// - it has just been tapped, and is not repeatable;
// - it has come under the finger that has just tapped something else;
// - it has taken another control's place with no input from this device, as when someone else moves.
// Everything else answers at once, and so does every control to a keyboard or a screen reader.

import { controlOf, isSame, isUnchanged, overlap, sight, survey } from "./controls.js";
import { controlUnder, settle, turnAway, wasSettling } from "./settling.js";

/** @typedef {import("./controls.js").Sighting} Sighting */

/** Longer than a double tap, and about as long as it takes to see a change and hold back a finger. */
const SETTLE_MS = 400;
/** How far from the first of two taps the second may land, in pixels. */
const FINGER = 24;
/** A control has taken another's place once it covers this much of it. */
const TAKEN = 0.25;
const WATCHED = ["class", "open", "hidden", "aria-label", "data-meaning", "data-repeatable"];

/** @type {Map<Element, Sighting>} */
let controls = new Map();
/** @type {(Sighting & {until: number})[]} Where controls were until a moment ago. */
let vacated = [];
/** @type {(Sighting & {until: number}) | null} What the last tap was on, with the fingertip as its box. */
let lastTap = null;
/** @type {{control: Element | null, seen: Sighting, time: number, stray: boolean} | null} */
let press = null;
/** Whether the page is changing in direct answer to its user, who therefore expects it. */
let answering = false;

export function guardTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", onPress, first);
  addEventListener("pointerup", onRelease, first);
  addEventListener("pointercancel", () => (press = null), first);
  addEventListener("mousedown", (event) => press?.stray && event.preventDefault(), first);
  addEventListener("click", onClick, first);
  for (const input of ["pointerup", "click", "keydown", "input", "change"])
    addEventListener(input, expectAnswer, first);
  for (const motion of ["scroll", "resize", "animationend"])
    addEventListener(motion, () => review(true), first);
  document.addEventListener("load", () => review(answering), first);
  new MutationObserver(() => review(answering)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: WATCHED,
  });
}

function expectAnswer() {
  answering = true;
  setTimeout(() => (answering = false));
}

/**
 * Compare the controls with how they were, and let those settle that could take another's tap.
 * @param {boolean} expected
 */
function review(expected) {
  const now = performance.now();
  const before = controls;
  controls = survey();
  vacated = vacated.filter(({ until }) => until > now);
  for (const [control, was] of expected ? [] : before) {
    if (!isUnchanged(was, controls.get(control))) vacated.push({ ...was, until: now + SETTLE_MS });
  }
  for (const [control, seen] of controls) {
    if (isUnchanged(seen, before.get(control))) continue;
    // A finger that is already on it has found the right one.
    if (control === press?.control && isSame(seen, press.seen)) continue;
    if (lastTap && !isSame(lastTap, seen) && overlap(lastTap.box, seen.box)) settle(control, lastTap.until);
    for (const place of expected ? [] : vacated) {
      if (!isSame(place, seen) && overlap(place.box, seen.box) > TAKEN) settle(control, place.until);
    }
  }
}

/** @param {PointerEvent} event */
const fingertip = ({ clientX: x, clientY: y }) => ({
  left: x - FINGER,
  top: y - FINGER,
  right: x + FINGER,
  bottom: y + FINGER,
});

/** @param {PointerEvent} event */
function onPress(event) {
  const { target, timeStamp: time } = event;
  press = null;
  if (!(target instanceof Element)) return;
  const soon = lastTap !== null && time < lastTap.until;
  // Not every shift of the layout comes with a mutation or an event.
  if (soon) review(true);
  const control = controlUnder(event);
  // Beside the controls there is still a dialog's backdrop, which would close what the first tap opened.
  const again = soon && lastTap !== null && overlap(lastTap.box, fingertip(event)) > TAKEN;
  const stray = !isSimulated(event) && (control ? wasSettling(control, time) : again);
  press = { control, seen: sight(control ?? target), time, stray };
  if (stray) event.stopPropagation();
}

/**
 * A screen reader presses with a pointer that has no size.
 * @param {PointerEvent} event
 */
const isSimulated = ({ width, height }) => width === 0 && height === 0;

/** @param {PointerEvent} event */
function onRelease(event) {
  if (!press) return;
  const until = performance.now() + SETTLE_MS;
  if (press.stray) {
    // However long the drumming goes on, none of it gets through.
    if (lastTap) lastTap = { ...lastTap, until };
    if (press.control) turnAway(press.control, until);
  } else if (press.control || event.target instanceof HTMLDialogElement) {
    lastTap = { ...press.seen, box: fingertip(event), until };
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const pressed = press;
  press = null;
  // A keyboard's or a screen reader's click counts no presses.
  if (!pressed || event.detail === 0) return;
  const control = controlOf(event.target);
  const changed = control !== null && control === pressed.control && !isSame(pressed.seen, sight(control));
  const replaced = control !== null && control !== pressed.control && wasSettling(control, pressed.time);
  if (pressed.stray || changed || replaced) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control && !sight(control).repeatable) {
    settle(control, performance.now() + SETTLE_MS);
  }
}
