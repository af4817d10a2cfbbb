// Where the focus goes while a keyboard or a screen reader places a card: from its word to the places
// beside the clues, and from there on with the card.

import { useLayoutEffect, useState } from "../../vendor/hooks.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @param {import("preact").RefObject<HTMLElement>} root
 * @param {{held: number | null, letGo: () => void}} hands
 */
export function useKeyboardPath(root, { held, letGo }) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...(root.current?.querySelectorAll(/** @type {"button"} */ (selector)) ?? [])];
  const toCard = () => all(`[data-card="${held}"]`).at(0)?.focus();

  // The places are drawn only once the word is in hand. A card that can only turn has just the clues.
  const [journeys, setJourneys] = useState(0);
  useLayoutEffect(() => {
    if (journeys) [...all(".landing"), ...all("button.clue")].at(0)?.focus();
  }, [journeys]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // The board in words opens from a corner of the board, and Escape is its own there.
    if (event.target instanceof Element && event.target.closest(".board-corners")) return;
    const places = all(".landing");
    const at = places.findIndex((place) => place === event.target);
    const step = STEPS[event.key];
    if (event.key === "Escape" && held !== null) {
      toCard();
      letGo();
    } else if (step && at >= 0) places.at((at + step) % places.length)?.focus();
    else return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onClickCapture({ detail, target }) {
    // That button is about to go, and the focus would go with it.
    if (!detail && target instanceof Element && target.matches(".landing, .target")) toCard();
  }

  return { toPlaces: () => setJourneys(journeys + 1), listeners: { onKeyDown, onClickCapture } };
}
