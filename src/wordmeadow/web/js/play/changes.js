import { useEffect, useLayoutEffect, useRef } from "../vendor/hooks.js";

/**
 * Call `react` with the old value whenever `value` has changed, but not on first sight: a reload replays nothing.
 * @template T
 * @param {T} value Compared as JSON.
 * @param {(before: T) => void} react
 */
export function useChange(value, react) {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(before);
  }, [JSON.stringify(value)]);
}

/**
 * Bring the top of the page into view for each new `step` of a game.
 * @param {string} step
 */
export function useFreshPage(step) {
  useLayoutEffect(() => scrollTo(0, 0), [step]);
}
