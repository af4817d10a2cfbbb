// Motion that explains a change: each card flies from where it was drawn to where it now is.

import { prefersStillness } from "../../lib/preferences.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { quarter } from "./cards.js";

const TIMING = { duration: 300, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

/** @param {number} turns The shorter way round, in degrees. */
const degrees = (turns) => (quarter(turns + 1) - 1) * 90;

/** @param {HTMLElement | null} root */
function survey(root) {
  const cards = /** @type {HTMLElement[]} */ ([...(root?.querySelectorAll("[data-card]") ?? [])]);
  return new Map(cards.map((element) => [element.dataset.card, sight(element)]));
}

/** @param {HTMLElement} element */
function sight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    element,
    x: x + width / 2,
    y: y + height / 2,
    size: element.offsetWidth,
    slot: element.dataset.slot,
    turns: Number(element.dataset.turns),
    focused: element === document.activeElement,
  };
}

/**
 * Animate the difference between two drawings of the board, and keep the focus on a card that moved.
 * @param {number} facing
 * @returns A ref for the element that holds the board and the loose cards.
 */
export function useFlight(facing) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const faced = useRef(facing);
  const before = survey(root.current);

  useLayoutEffect(() => {
    const boardTurns = faced.current - facing;
    faced.current = facing;
    for (const [card, now] of survey(root.current)) {
      const was = before.get(card);
      if (was?.focused) now.element.focus({ preventScroll: true });
      if (!was || prefersStillness() || (boardTurns && now.slot !== "loose")) continue;
      if (was.slot === now.slot && was.turns === now.turns) continue;
      const shift = was.slot === now.slot ? "" : `translate(${was.x - now.x}px, ${was.y - now.y}px)`;
      const transform = `${shift} scale(${was.size / now.size}) rotate(${degrees(was.turns - now.turns)}deg)`;
      now.element.animate({ transform: [transform, "none"], zIndex: [4, 4] }, TIMING);
    }
    if (boardTurns && !prefersStillness()) {
      const transform = [`rotate(${degrees(boardTurns)}deg)`, "rotate(0deg)"];
      root.current?.querySelector(".clover-board")?.animate({ transform }, { ...TIMING, duration: 450 });
    }
  });
  return root;
}
