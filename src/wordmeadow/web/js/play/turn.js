import { useMeasure } from "../ui/measure.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * All that a player needs for a turn: the status, the board and the controls. On an upright screen it fits
 * without scrolling, because the board (`[data-elastic]`) takes only the height that the rest leaves.
 * @param {{still?: boolean, children?: import("preact").ComponentChildren}} props `still` keeps the board's
 *   size while the controls are away for a moment.
 */
export function Turn({ still, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useMeasure(element, "--rest", (turn) => {
    if (still) return undefined;
    const board = turn.querySelector("[data-elastic]")?.getBoundingClientRect().height ?? 0;
    return Math.ceil(turn.getBoundingClientRect().bottom + scrollY - board - 0.1);
  });
  return h("div", { class: "play-turn", ref: element }, children);
}
