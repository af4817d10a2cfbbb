// Showing on the browser's tab that a game waits for this player.

import { useEffect } from "../vendor/hooks.js";

/** @param {boolean} wanted */
export function useTurnIcon(wanted) {
  useEffect(() => {
    const icon = document.querySelector("link[rel=icon]");
    const usual = icon?.getAttribute("href");
    if (!wanted || !icon || !usual) return;
    icon.setAttribute("href", "static/art/icon-turn.svg");
    return () => icon.setAttribute("href", usual);
  }, [wanted]);
}
