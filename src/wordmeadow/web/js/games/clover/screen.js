// Clover, from the first clue to the total, for every kind of viewer.

import { useFreshPage } from "../../play/changes.js";
import { usePrivacy } from "../../play/privacy.js";
import { holds } from "../../play/seats.js";
import { h } from "../../vendor/preact.js";
import { Puzzle } from "./puzzle.js";
import { Result } from "./result.js";
import { Waiting } from "./waiting.js";
import { Writing } from "./writing.js";

/**
 * @typedef {object} Step What each step of the game is drawn from.
 * @property {import("../../session/types.js").Session} session
 * @property {import("../../session/protocol.js").CloverView} view
 * @property {import("preact").ComponentChildren} [children] The page's own additions to the side column.
 */

/** @param {Omit<Step, "view">} props */
export function CloverScreen({ session, children }) {
  const { clover: view, you, room } = session;
  const writers = view?.phase === "writing" ? view.awaited.filter((seat) => holds(session, seat)) : [];
  const privacy = usePrivacy(session, writers);
  const hand = privacy.seat ? you.hand : null;
  useFreshPage(`${room.game} ${view?.turn} ${hand?.finished}`);

  if (!view) return null;
  if (privacy.cover) return privacy.cover;
  const step = { session, view, children };
  if (view.phase === "over") return h(Result, step);
  if (view.puzzle)
    return h(Puzzle, { ...step, puzzle: view.puzzle, key: `${room.game} ${view.puzzle.number}` });
  if (privacy.seat && hand && !hand.finished) {
    return h(Writing, { ...step, privacy, seat: privacy.seat, hand, key: `${room.game} ${hand.puzzle}` });
  }
  return h(Waiting, { ...step, privacy, hand });
}
