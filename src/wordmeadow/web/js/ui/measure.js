// Lengths that a stylesheet cannot know, handed to it as custom properties. Container units would do for
// some of them, but televisions lack those.

import { useLayoutEffect, useRef } from "../vendor/hooks.js";

/**
 * Keep a custom property of an element equal to a measurement, in pixels.
 * @param {import("preact").RefObject<HTMLElement>} ref
 * @param {string} property
 * @param {(element: HTMLElement) => number | undefined} measure Gives nothing to keep the last value.
 */
export function useMeasure(ref, property, measure) {
  const update = useRef(() => {});
  update.current = () => {
    const pixels = ref.current ? measure(ref.current) : undefined;
    if (pixels !== undefined) ref.current?.style.setProperty(property, `${pixels}px`);
  };
  useLayoutEffect(() => update.current());
  useLayoutEffect(() => {
    // A frame later, since the new value may well resize what is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => update.current()));
    observer.observe(document.body);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
}

/**
 * Give an element its own `--width`.
 * @param {import("preact").RefObject<HTMLElement>} ref
 */
export const useWidth = (ref) => useMeasure(ref, "--width", (element) => element.clientWidth);
