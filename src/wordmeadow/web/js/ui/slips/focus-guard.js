// When the focused control leaves the page, a keyboard or a screen reader would have to start again from the top.

import { frontLayer } from "./controls.js";

/** Where the focus goes instead: the first of these that the page has. */
const HAVENS = ["[data-focus-haven]", "main h1[tabindex]", "main"];

export function guardFocus() {
  /** @type {Node | null} */
  let focused = null;
  addEventListener("focusin", () => (focused = document.activeElement), { capture: true });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    focused = null;
    const layer = frontLayer();
    const haven = HAVENS.map((selector) => layer.querySelector(selector)).find(Boolean) ?? layer;
    if (haven instanceof HTMLElement) haven.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
