// The debrief of slow Clover: a page for each puzzle with how it was read, and one for the total.

import { t } from "../../../lib/text.js";
import { Aside, AskComputer } from "../../../play/debrief/comments.js";
import { debriefOf } from "../../../play/debrief/pages.js";
import { nameIn } from "../../../play/debrief/past-games.js";
import { Events, Ruled } from "../../../play/debrief/remarks.js";
import { Spread } from "../../../ui/stepper.js";
import { h } from "../../../vendor/preact.js";
import { CloverBoard } from "../board.js";
import { drawLayout } from "../marks.js";
import { Meanings } from "../pairs.js";
import { PuzzleLink } from "../puzzle-link.js";
import { useBoardChoice } from "./choice.js";
import { outcomeOf } from "./outcome.js";
import { Readings } from "./readings.js";

/** @typedef {import("../../../play/debrief/pages.js").Review & {title: string}} PageProps */

/** @param {PageProps & {board: import("../../../session/protocol.js").BoardView}} props */
function PuzzlePage({ room, game, computer, title, board }) {
  const { puzzle } = board;
  const scene = { cards: puzzle.cards, clues: puzzle.clues, ...drawLayout(puzzle) };
  const nameOf = (/** @type {string} */ key) => nameIn(game, key);
  const { drawing, choice } = useBoardChoice(board, nameOf);
  const said = computer.comments.filter((comment) => comment.puzzle === puzzle.number);
  return h(
    Spread,
    { head: h("h3", null, title), board: [h(CloverBoard, { ...scene, ...drawing, compact: true }), choice] },
    h(Meanings, { ...scene, verdicts: puzzle.verdicts }),
    h(Readings, { ...board, nameOf }),
    h(AskComputer, { computer, said }),
    said.map((comment) => h(Aside, { comment, given: puzzle.clues[comment.side ?? 0] })),
    h(PuzzleLink, { room, game: game.number, puzzle: puzzle.number }),
  );
}

/** @param {PageProps} props */
function Total({ game, title }) {
  const { comparison } = game;
  return h(
    Spread,
    {
      class: "closing",
      head: [h("h3", null, title), h("p", { class: "outcome display" }, outcomeOf(game))],
      board: h("img", { class: "walk-art", src: "static/art/clover.svg", alt: "" }),
    },
    h(
      Events,
      null,
      h(Ruled, { rule: game.slow?.puzzle_night ? "C25" : "C28" }),
      comparison &&
        h(Ruled, { rule: "C22" }, t(`clover.standing_${comparison.standing}`, { best: comparison.previous })),
      h(Ruled, { rule: "B4" }),
    ),
  );
}

export const SlowDebrief = debriefOf((review) => [
  ...(review.game.slow?.debrief ?? []).map((board) => ({
    title: t("history.puzzle", { name: nameIn(review.game, board.puzzle.maker) }),
    draw: (/** @type {string} */ title) => h(PuzzlePage, { ...review, title, board }),
  })),
  { title: t("history.result"), draw: (title) => h(Total, { ...review, title }) },
]);
