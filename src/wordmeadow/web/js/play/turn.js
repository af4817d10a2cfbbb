import { useMeasure } from "../ui/measure.js";
import { useContext, useRef } from "../vendor/hooks.js";
import { createContext, h } from "../vendor/preact.js";

/** The room's reaction buttons, while this player may use them. They follow a turn's own controls. */
export const ReactionsInTurn = createContext(/** @type {import("preact").ComponentChild} */ (null));

/**
 * All that a player needs for a turn: the status, the board and the controls. On an upright screen it fits
 * without scrolling, because the board (`[data-elastic]`) takes only the height that the rest leaves.
 * @param {{still?: boolean, busy?: boolean, children?: import("preact").ComponentChildren}} props `still` keeps the board's
 *   size while the controls are away for a moment. `busy` leaves the reactions out, for a form or a vote.
 */
export function Turn({ still, busy, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const reactions = useContext(ReactionsInTurn);
  useMeasure(element, "--rest", (turn) => {
    if (still) return undefined;
    const board = turn.querySelector("[data-elastic]")?.getBoundingClientRect().height ?? 0;
    return Math.ceil(turn.getBoundingClientRect().bottom + scrollY - board - 0.1);
  });
  return h("div", { class: "play-turn", ref: element }, children, !busy && reactions);
}
