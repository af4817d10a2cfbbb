// Slow Clover (C28): write, then solve the others' puzzles one by one, whenever there is time.

import { useFreshPage } from "../../../play/changes.js";
import { usePrivacy } from "../../../play/privacy.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { Writing } from "../writing.js";
import { OwnBoard } from "./own-board.js";
import { Overview } from "./overview.js";
import { Result } from "./result.js";

/**
 * @typedef {object} Step
 * @property {import("../../../session/types.js").Session} session
 * @property {import("../../../session/protocol.js").SlowView} view
 * @property {import("preact").ComponentChildren} [children] The page's own additions to the side column.
 */

/** @param {Omit<Step, "view">} props */
export function SlowScreen({ session, children }) {
  const { slow: view, you, room } = session;
  const privacy = usePrivacy(session);
  const { seat } = privacy;
  // A board is opened by one player, and must not be there for the next who borrows the device.
  const [opened, setOpened] = useState(/** @type {{seat: string, number: number} | null} */ (null));
  const hand = seat ? you.hand : null;
  const board = opened?.seat === seat && you.boards?.find(({ puzzle }) => puzzle.number === opened.number);
  useFreshPage(`${room.game} ${view?.turn} ${hand?.finished} ${board && board.puzzle.number}`);

  if (!view) return null;
  const step = { session, view, children };
  if (view.phase === "over") return h(Result, step);
  if (privacy.cover) return privacy.cover;
  if (seat && hand && !hand.finished) return h(Writing, { ...step, privacy, seat, hand, key: seat });
  if (seat && board) {
    return h(OwnBoard, { ...step, seat, board, onBack: () => setOpened(null), key: board.puzzle.number });
  }
  /** @param {number} number */
  function onOpen(number) {
    if (!seat) return;
    setOpened({ seat, number });
    const known = you.boards?.some(({ puzzle }) => puzzle.number === number);
    if (!known) session.act({ type: "open_puzzle", puzzle: number }, { seat });
  }
  return h(Overview, { ...step, privacy, onOpen });
}
