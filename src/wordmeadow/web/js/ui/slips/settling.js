// Controls that take no taps for a moment. They bear `data-settling`, and ui.css takes them out of hit testing,
// so a program that drives the page can see that it must wait.

import { controlOf } from "./controls.js";

const MARK = "data-settling";
const DIMMED = "data-turned-away";

/** @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

/**
 * @param {Element} control
 * @param {number} until On the clock of `performance.now()`, which events share.
 */
export function settle(control, until) {
  if (until <= (deadlines.get(control) ?? 0)) return;
  deadlines.set(control, until);
  (function mark() {
    const left = (deadlines.get(control) ?? 0) - performance.now();
    control.toggleAttribute(MARK, left > 0);
    if (left > 0) setTimeout(mark, left);
    else control.removeAttribute(DIMMED);
  })();
}

/**
 * A control that has refused a tap stays dim until it is ready, so that the tap is seen to have been noticed.
 * @type {(control: Element, until: number) => void}
 */
export function turnAway(control, until) {
  control.toggleAttribute(DIMMED, true);
  settle(control, until);
}

/**
 * A tap is judged by when it was made, since a busy phone may deliver it much later.
 * @type {(control: Element, time: number) => boolean}
 */
export const wasSettling = (control, time) => time < (deadlines.get(control) ?? 0);

/**
 * The control that a press would have landed on, if none were settling.
 * @param {PointerEvent} press
 */
export function controlUnder(press) {
  const marked = document.querySelectorAll(`[${MARK}]`);
  if (!marked.length) return controlOf(press.target);
  marked.forEach((control) => control.toggleAttribute(MARK, false));
  const under = document.elementFromPoint(press.clientX, press.clientY);
  marked.forEach((control) => control.toggleAttribute(MARK, true));
  return controlOf(under);
}
