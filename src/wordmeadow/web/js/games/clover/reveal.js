// What each clue was for (C20), and the way on to the next puzzle.

import { t } from "../../lib/text.js";
import { actorsAmong, soleSeat } from "../../play/seats.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Fragment, h } from "../../vendor/preact.js";
import { AS_DEALT } from "./cards.js";
import { Meanings } from "./pairs.js";

/** @typedef {import("./puzzle.js").PuzzleStep} PuzzleStep */

/** @param {{puzzle: PuzzleStep["puzzle"], scene: import("./describe.js").Scene}} props */
export function Reveal({ puzzle, scene }) {
  return h(
    "section",
    { class: "panel reveal", "aria-label": t("clover.meanings") },
    h(Meanings, { ...scene, verdicts: puzzle.verdicts }),
  );
}

/** @param {PuzzleStep} step */
export function GoOn({ session, view }) {
  const [actor] = actorsAmong(session, session.table?.may_go_on ?? []);
  if ((!actor && !session.you.host) || session.table?.vote) return null;
  const last = view.presented === view.lines.length - 1;
  const onClick = () => session.act({ type: "go_on" }, { seat: actor });
  return h(
    "div",
    { class: "actions" },
    h(
      Button,
      { kind: actor ? "primary" : undefined, icon: "forward", onClick },
      t(last ? "clover.finish" : "clover.next"),
    ),
  );
}

/** @param {PuzzleStep} step */
export function Progress({ view: { lines, presented, total } }) {
  if (lines.length < 2) return null;
  const place = t("clover.puzzle_of", { number: presented + 1, of: lines.length });
  return h(
    "p",
    { class: "progress" },
    total === null ? place : [place, t("history.points", { count: total })].join(" · "),
  );
}

/**
 * The spectator's own layout, should they forget it.
 * @param {PuzzleStep} step
 */
export function MyAnswer({ session, puzzle }) {
  const { hand } = session.you;
  if (soleSeat(session) !== puzzle.maker || puzzle.layout) return null;
  const title = t("clover.my_answer");
  return h(
    Fragment,
    null,
    h(
      Button,
      { kind: "quiet", size: "small", icon: "eye", onClick: () => session.look(puzzle.maker) },
      title,
    ),
    hand &&
      h(
        Dialog,
        { title, onClose: () => session.look(null) },
        h(Meanings, { cards: hand.square, clues: hand.clues, positions: AS_DEALT }),
      ),
  );
}
