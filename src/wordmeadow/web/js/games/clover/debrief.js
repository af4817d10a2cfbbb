// The debrief of a game of Clover: a page for each puzzle that has clues, and one for the total.

import { sentences, t } from "../../lib/text.js";
import { Aside, AskComputer } from "../../play/debrief/comments.js";
import { debriefOf } from "../../play/debrief/pages.js";
import { nameIn } from "../../play/debrief/past-games.js";
import { Events, Flag, isFlagged, Ruled } from "../../play/debrief/remarks.js";
import { Segments } from "../../ui/form.js";
import { Spread } from "../../ui/stepper.js";
import { Term } from "../../ui/word.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CloverBoard } from "./board.js";
import { FOUR, pair, positionsOf } from "./cards.js";
import { drawAttempt, drawLayout } from "./marks.js";
import { outcomeOf } from "./outcome.js";
import { Pair } from "./pairs.js";
import { PuzzleLink } from "./puzzle-link.js";

/** @typedef {import("../../session/protocol.js").CloverView} CloverView */
/** @typedef {import("../../session/protocol.js").PuzzleView} PuzzleView */
/** @typedef {import("../../play/debrief/pages.js").Review & {view: CloverView, title: string}} PageProps */

/** @type {(review: import("../../play/debrief/pages.js").Review, view: CloverView) => import("../../play/debrief/pages.js").DebriefPage[]} */
const pagesOf = (review, view) => [
  ...view.debrief.map((puzzle) => ({
    title: t("history.puzzle", { name: nameIn(review.game, puzzle.maker) }),
    draw: (/** @type {string} */ title) => h(PuzzlePage, { ...review, view, title, puzzle }),
  })),
  { title: t("history.result"), draw: (title) => h(Total, { ...review, view, title }) },
];

/** @param {PageProps & {puzzle: PuzzleView}} props */
function PuzzlePage({ room, game, computer, view, title, puzzle }) {
  const { cards, clues, attempts, points } = puzzle;
  // The answer comes after the attempts.
  const [shown, onChange] = useState(attempts.length);
  const options = attempts.map((_, value) => ({ value, label: t(`history.attempt_${value}`) }));
  options.push({ value: attempts.length, label: t("history.answer") });
  const drawing = attempts[shown] ? drawAttempt(puzzle, attempts[shown]) : drawLayout(puzzle);
  const said = computer.comments.filter((comment) => comment.puzzle === puzzle.number);

  const head = h(
    "div",
    { class: "row spread" },
    h("h3", null, title),
    points !== null && h("p", { class: "points display" }, t("history.points", { count: points })),
  );
  const board = [
    attempts.length > 0 &&
      h(Segments, { label: t("history.show"), labelHidden: true, options, value: shown, onChange }),
    h(CloverBoard, { cards, clues, compact: true, ...drawing }),
  ];
  return h(
    Spread,
    { head, board },
    h(
      "ul",
      { class: "sides plain-list", "aria-label": t("clover.meanings") },
      FOUR.map((side) =>
        h(Side, { game, puzzle, side, comment: said.find((comment) => comment.side === side) }),
      ),
    ),
    h(AskComputer, { computer, said }),
    h(Story, { view, puzzle }),
    h(PuzzleLink, { room, game: game.number, puzzle: puzzle.number }),
  );
}

/**
 * A clue, the pair that it was written for, and any other pair that the solvers gave it.
 * @param {{game: PageProps["game"], puzzle: PuzzleView, side: number, comment?: import("../../play/debrief/comments.js").Comment}} props
 */
function Side({ game, puzzle, side, comment }) {
  const { cards, clues, layout, attempts, verdicts } = puzzle;
  const [meant, ...tried] = [layout ?? [], ...attempts.map(({ arrangement }) => arrangement)].map((placed) =>
    pair(cards, positionsOf(cards, placed), side),
  );
  const writer = puzzle.writers[side] ?? puzzle.maker;
  const misses = tried.map(
    (keywords, attempt) =>
      keywords.some((keyword, at) => keyword !== meant[at]) &&
      h(
        "p",
        { class: "tried" },
        h("span", null, t(`history.attempt_${attempt}`)),
        " ",
        h(Pair, { keywords }),
      ),
  );
  return h(
    "li",
    null,
    h(
      "p",
      { class: "side-meant" },
      h(Term, { class: "display" }, clues[side]),
      " ",
      h(Flag, { verdict: verdicts?.[side] }),
      " ",
      h(Pair, { keywords: meant }),
    ),
    writer !== puzzle.maker &&
      h("p", { class: "tried" }, t("history.clue_by", { name: nameIn(game, writer) })),
    misses,
    h(Aside, { comment, given: clues[side] }),
  );
}

/** @param {{view: CloverView, puzzle: PuzzleView}} props */
function Story({ view, puzzle }) {
  const remakes = view.remakes
    .filter(({ maker }) => maker === puzzle.maker)
    .map(({ reason }) =>
      h(Ruled, { rule: "C24" }, sentences(t("history.remade"), t(`clover.because_${reason}`))),
    );
  const attempts = puzzle.attempts.map(({ right, rule }, index) => {
    const count = right.filter(Boolean).length;
    // The rules that end a puzzle speak of points, and puzzle night has none (C25).
    const deciding = view.puzzle_night && rule !== "C18" ? "C20" : rule;
    return h(Ruled, { rule: deciding }, t(`history.attempt_${index}_right`, { count }));
  });
  const unplayed = view.lines.every(({ maker }) => maker !== puzzle.maker);
  return h(
    Events,
    null,
    remakes,
    attempts,
    unplayed && h("li", { class: "ruled" }, h("p", null, t("history.not_played"))),
    puzzle.verdicts?.some(isFlagged) && h(Ruled, { rule: "B3" }),
  );
}

/** @param {PageProps} props */
function Total({ game, view, title }) {
  const { abandoned, comparison } = game;
  const unplayed = view.remakes
    .filter(({ maker }) => view.debrief.every((puzzle) => puzzle.maker !== maker))
    .map(({ maker, reason }) =>
      h(
        Ruled,
        { rule: "C24" },
        sentences(t("history.unplayed", { name: nameIn(game, maker) }), t(`clover.because_${reason}`)),
      ),
    );
  const ending = view.puzzle_night
    ? h(Ruled, { rule: "C25" })
    : abandoned
      ? h("li", { class: "ruled" }, h("p", null, t("history.no_record")))
      : h(Ruled, { rule: "C21" });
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
      unplayed,
      ending,
      comparison &&
        h(Ruled, { rule: "C22" }, t(`clover.standing_${comparison.standing}`, { best: comparison.previous })),
      h(Ruled, { rule: "B4" }),
    ),
  );
}

export const CloverDebrief = debriefOf((review) =>
  review.game.clover ? pagesOf(review, review.game.clover) : [],
);
