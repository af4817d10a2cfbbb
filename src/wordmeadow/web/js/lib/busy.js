// Shows that slow work is going on: on the page as a whole, and on the button that started it.

/** Anything quicker would only flicker. */
const SLOW_MS = 500;

/** @type {Element | null} The button whose handler is running. */
let pressed = null;
/** @type {Map<Element, number>} */
const jobs = new Map();

/** @param {Element | null} button */
function press(button) {
  pressed = button;
  setTimeout(() => pressed === button && (pressed = null));
}

addEventListener(
  "click",
  ({ target }) => press(target instanceof Element ? target.closest(".button") : null),
  true,
);
addEventListener("submit", ({ submitter }) => press(submitter), true);

/** @type {(element: Element, change: number) => void} */
function count(element, change) {
  const now = (jobs.get(element) ?? 0) + change;
  if (now) jobs.set(element, now);
  else jobs.delete(element);
  // A screen reader would fall silent if the whole page were aria-busy.
  const attribute = element === document.documentElement ? "data-busy" : "aria-busy";
  if (now) element.setAttribute(attribute, "true");
  else element.removeAttribute(attribute);
}

/**
 * @template T
 * @param {Promise<T>} work
 */
export async function whileBusy(work) {
  const button = pressed;
  /** @type {Element[]} */
  let marked = [];
  const timer = setTimeout(() => {
    marked = [document.documentElement, ...(button ? [button] : [])];
    for (const element of marked) count(element, 1);
  }, SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    for (const element of marked) count(element, -1);
    // Whatever this work goes on to start is the same button's.
    if (button) press(button);
  }
}
