// Dragging, for mouse, pen and finger alike. A press that barely moves stays a tap, and so a click.
// A finger that sweeps up or down without resting first is scrolling the page, and drags nothing.

/** How far a pointer may stray, in pixels, before its press becomes a drag. */
const SLOP = 10;
/** A thumb often skids as it taps: a drag this short and this brief was meant as a tap after all. */
const SKID = { pixels: 24, ms: 250 };
/** A finger that rests this long has taken hold of what is under it. */
const GRIP_MS = 150;

/** Whether the browser must leave the present touch alone. */
let gripped = false;

/**
 * The `touchmove` listener of whatever can be dragged. Safari heeds only one that was there before the touch.
 * @param {TouchEvent} event
 */
export function holdPageStill(event) {
  if (gripped && event.cancelable) event.preventDefault();
}

/** @type {(element: Element | null) => boolean} */
function isInScroller(element) {
  if (!element) return false;
  const scrolls =
    element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  return (scrolls && element.scrollHeight > element.clientHeight) || isInScroller(element.parentElement);
}

/**
 * @typedef {object} DragHandlers
 * @property {boolean} inHand It has been picked up already, so any movement drags it.
 * @property {() => void} onStart
 * @property {(target: HTMLElement | null) => void} onOver The `[data-drop]` element under the pointer changed.
 * @property {(target: HTMLElement | null) => void} onDrop
 * @property {() => void} onEnd After a drop, and also when the drag came to nothing.
 */

/**
 * Follow a press on `press.currentTarget`, which moves with the pointer once it is a drag.
 * The drag is called off by Escape, or if the element leaves the page because someone else moved it.
 * @param {PointerEvent} press
 * @param {DragHandlers} handlers
 */
export function followPress(press, { inHand, onStart, onOver, onDrop, onEnd }) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  let dragging = false;
  gripped = inHand || press.pointerType === "mouse" || !isInScroller(element);
  /** @type {HTMLElement | null} */
  let target = null;

  /** @param {PointerEvent} event */
  const distance = (event) => Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY);

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press.pointerId) return;
    if (!element.isConnected) return finish();
    if (!dragging) {
      if (event.timeStamp - press.timeStamp >= GRIP_MS) gripped = true;
      if (distance(event) < SLOP) return;
      if (Math.abs(event.pageX - press.pageX) > Math.abs(event.pageY - press.pageY)) gripped = true;
      if (!gripped) return finish();
      dragging = true;
      element.dataset.dragged = "";
      onStart();
    }
    element.style.transform = `translate(${event.pageX - press.pageX}px, ${event.pageY - press.pageY}px)`;
    const under = dropTargetAt(event, element);
    if (under !== target) onOver((target = under));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press.pointerId) return;
    if (!element.isConnected) return finish();
    const skidded = distance(event) < SKID.pixels && event.timeStamp - press.timeStamp < SKID.ms;
    const tapped = !dragging || skidded;
    if (!tapped) onDrop(dropTargetAt(event, element));
    finish();
    // Browsers differ on whether a click follows a skid or a slow tap, so make the one that is due and stop theirs.
    if (tapped) click();
    swallowClick();
  }

  function click() {
    const { clientX, clientY } = press;
    element.style.transform = "";
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  }

  function finish() {
    listening.abort();
    gripped = false;
    if (!dragging) return;
    onEnd();
    // After the redraw that the drop causes, so that the piece flies on from where it was let go.
    requestAnimationFrame(() => {
      delete element.dataset.dragged;
      element.style.transform = "";
    });
  }

  const options = { signal: listening.signal };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", finish, options);
  addEventListener("contextmenu", (event) => event.preventDefault(), options);
  addEventListener("keydown", (event) => event.key === "Escape" && finish(), options);
}

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} dragged
 * @returns {HTMLElement | null}
 */
function dropTargetAt(event, dragged) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  return under.find((element) => !dragged.contains(element))?.closest("[data-drop]") ?? null;
}

/** Stop the click that may follow this release, and no later one. */
function swallowClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  /** @param {Event} event */
  const swallow = (event) => {
    event.stopPropagation();
    listening.abort();
  };
  addEventListener("click", swallow, options);
  for (const next of ["pointerdown", "keydown"]) addEventListener(next, () => listening.abort(), options);
  // A screen reader's click comes with neither.
  setTimeout(() => listening.abort(), 300);
}
