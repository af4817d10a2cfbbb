// One puzzle on the table: solving, the checks and the reveal share a board, so that cards fly between them.

import { Petals } from "../../play/petals.js";
import { handsOn, soleSeat, useActor } from "../../play/seats.js";
import { Status } from "../../play/status.js";
import { Turn } from "../../play/turn.js";
import { UnknownWords } from "../../play/unknown-words.js";
import { classes } from "../../ui/classes.js";
import { h } from "../../vendor/preact.js";
import { Agreement, Solvers } from "./agreement.js";
import { useCheck } from "./check.js";
import { Idea } from "./idea.js";
import { drawAttempt, drawDraft, drawLayout } from "./marks.js";
import { useNarration } from "./narration.js";
import { ProposeRemake, RemakeVote } from "./remake.js";
import { GoOn, MyAnswer, Progress, Reveal } from "./reveal.js";
import { RunningOrder } from "./running-order.js";
import { checkStatus, revealStatus, solvingStatus } from "./status.js";
import { TurnableBoard } from "./turnable-board.js";

/** @typedef {import("./screen.js").Step & {puzzle: import("../../session/protocol.js").PuzzleView}} PuzzleStep */

/** @param {PuzzleStep} props */
export function Puzzle({ children, ...step }) {
  const { session, view, puzzle } = step;
  const check = useCheck(puzzle);
  const draft = check ? null : session.draft;
  const revealed = !check && !draft;
  const voting = Boolean(session.table?.vote);
  const { actor, picker } = useActor(session, draft ? view.awaited : []);

  const drawing = check
    ? drawAttempt(puzzle, check.attempt)
    : draft
      ? drawDraft(puzzle, draft)
      : drawLayout(puzzle);
  const scene = { cards: puzzle.cards, clues: puzzle.clues, ...drawing };
  const status = check
    ? checkStatus(step, check)
    : draft
      ? solvingStatus(step, draft, drawing)
      : revealStatus(step);
  const mover = draft?.mover && draft.mover !== soleSeat(session) ? session.nameOf(draft.mover) : null;
  useNarration(scene, { stage: check ? "check" : draft ? view.turn : "reveal", mover });

  /** @type {Partial<Parameters<typeof TurnableBoard>[0]>} */
  const handling = actor
    ? {
        onMove: (card, to) => session.act({ type: "place", card, ...to }, { seat: actor }),
        onHold: (card) => session.point(actor, card),
      }
    : {};

  return h(
    "div",
    { class: classes("play clover-puzzle", check && "checking", voting && "clover-voting") },
    h(
      Turn,
      { still: Boolean(check), busy: voting },
      h(Status, status),
      h(TurnableBoard, {
        ...scene,
        ...check?.drawing,
        ...handling,
        holders: draft ? handsOn(session, puzzle.cards.length, soleSeat(session)) : [],
        compact: revealed,
      }),
      draft && !voting && h(Agreement, { ...step, draft }),
      revealed && h(Reveal, { puzzle, scene }),
      h(RemakeVote, step),
      revealed && h(GoOn, step),
    ),
    h(
      "div",
      { class: "play-side stack" },
      draft && !voting && h(Solvers, { ...step, draft }),
      draft && h(Idea, { ...step, draft, actor }),
      draft && h(UnknownWords, { session }),
      !check && !voting && h("div", { class: "standing row" }, h(RunningOrder, step), h(Progress, step)),
      !check && !voting && h("div", { class: "actions" }, picker, h(MyAnswer, step), h(ProposeRemake, step)),
      children,
    ),
    revealed && puzzle.attempts.length === 1 && h(Petals, null),
  );
}
