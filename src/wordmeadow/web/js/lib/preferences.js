// This device's own settings. Importing the module applies them to the page.

import { useEffect, useState } from "../vendor/hooks.js";

/**
 * @typedef {object} Preferences
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} largeType
 * @property {boolean} sound Sounds and the buzz.
 * @property {boolean} readAloud
 */

const KEY = "wordmeadow.preferences";

/** @type {Preferences} */
let current = { theme: "system", largeType: false, sound: true, readAloud: false };

/** @type {Set<(next: Preferences) => void>} */
const listeners = new Set();

/** @param {Partial<Preferences>} changes */
function apply(changes) {
  current = { ...current, ...changes };
  document.documentElement.dataset.theme = current.theme;
  document.documentElement.dataset.type = current.largeType ? "large" : "normal";
  for (const listener of listeners) listener(current);
}

/** @returns {Partial<Preferences>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const preferences = () => current;

/** @param {Partial<Preferences>} changes */
export function setPreferences(changes) {
  apply(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // Storage is blocked or full: the setting lasts as long as the page.
  }
}

/** The preferences, for a component that is drawn again when they change. */
export function usePreferences() {
  const [, redraw] = useState(current);
  useEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return current;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

apply(stored());
addEventListener("storage", (event) => event.key === KEY && apply(stored()));
