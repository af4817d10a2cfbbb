// The sentence at the top of the page while a puzzle is on the table.

import { sentences, t } from "../../lib/text.js";
import { actorsAmong, holds, namesOf, soleSeat } from "../../play/seats.js";
import { authorOf } from "./credit.js";

/** @typedef {import("./puzzle.js").PuzzleStep} PuzzleStep */
/** @typedef {Parameters<typeof import("../../play/status.js").Status>[0]} Sentence */

/** @type {(attempt?: import("../../session/protocol.js").AttemptView) => number} */
const rightIn = (attempt) => attempt?.right.filter(Boolean).length ?? 0;

/**
 * The solvers whose agreement counts (C15).
 * @param {import("./screen.js").Step} step
 */
export const peopleSolving = ({ session, view }) =>
  view.awaited.filter((seat) => session.table?.present.includes(seat));

const MOST_NAMED = 3;

/**
 * The names of `seats`, which at a big table are cut short: "Ann, Bo and 7 others".
 * @type {(step: Pick<PuzzleStep, "session" | "view">, seats: readonly string[]) => string[]}
 */
export function someNames({ session, view }, seats) {
  if (!view.big_table || seats.length <= MOST_NAMED) return namesOf(session, seats);
  const named = seats.slice(0, MOST_NAMED - 1);
  return [...namesOf(session, named), t("clover.others", { count: seats.length - named.length })];
}

/** @type {(puzzle: PuzzleStep["puzzle"], opening: string, maker: string) => string} */
export function solvingTitle({ attempts: [first] }, opening, maker) {
  const count = rightIn(first);
  return t(first ? (count ? "clover.second_attempt" : "clover.none_right") : opening, { maker, count });
}

/**
 * A newcomer may have come straight here by a link, so each step is told as it is needed.
 * @type {(puzzle: PuzzleStep["puzzle"], draft: {slots: (number | null)[]}, firstStep: string) => string}
 */
export function solvingAdvice({ attempts: [first], cards }, { slots }, firstStep) {
  if (first) return t(rightIn(first) ? "clover.second_hint" : "clover.none_right_hint");
  const begun = slots.some((card) => card !== null);
  return begun ? t("clover.how_to_turn", { count: cards.length - slots.length }) : firstStep;
}

/** @param {PuzzleStep["puzzle"]} puzzle */
export function outcomeTitle({ attempts, points }) {
  const count = rightIn(attempts.at(-1));
  const outcome = attempts.length === 1 ? t("clover.perfect") : t("clover.cards_right", { count });
  return sentences(outcome, points !== null && t("clover.points_won", { count: points }));
}

/** @type {(step: PuzzleStep, draft: import("../../session/protocol.js").DraftView, drawing: import("./marks.js").Drawing) => Sentence} */
export function solvingStatus(step, draft, { marks }) {
  const { session, view, puzzle } = step;
  const me = soleSeat(session);
  const solvers = peopleSolving(step);
  const names = someNames(step, solvers.length ? solvers : view.awaited);
  const maker = session.nameOf(authorOf(puzzle));
  const yours = view.awaited.some((seat) => holds(session, seat));

  const opening = me === puzzle.maker ? "clover.your_puzzle" : yours ? "clover.solve" : "clover.their_puzzle";
  const title = solvingTitle(puzzle, opening, maker);

  function hint() {
    if (session.table?.vote) return t("clover.vote_open");
    if (me === puzzle.maker) return t("clover.straight_face", { names, count: names.length });
    if (marks.includes("repeat")) return t("clover.repeat");
    if (draft.slots.includes(null)) {
      if (!yours) return t("clover.solvers_at_work", { names, count: names.length });
      return solvingAdvice(
        puzzle,
        draft,
        t(holds(session, puzzle.maker) ? "clover.how_to_share" : "clover.how_to_move", { maker }),
      );
    }
    // A big table is told only whose agreement is missing.
    const unheard = view.big_table
      ? []
      : solvers.filter((seat) => seat !== me && !draft.heard.includes(seat));
    const pending = solvers.filter((seat) => !draft.agreed.includes(seat));
    if (!solvers.length) return t("clover.solvers_at_work", { names, count: names.length });
    if (solvers.length === 1 && actorsAmong(session, solvers).length) return t("clover.check_when_ready");
    if (me && pending.includes(me) && !unheard.length) return t("clover.agree_when_ready");
    if (unheard.length)
      return t("clover.unheard", { names: namesOf(session, unheard), count: unheard.length });
    return pending.length
      ? t("clover.waiting_to_agree", { names: someNames(step, pending) })
      : t("clover.agree_again");
  }
  return { title, hint: hint(), yours };
}

/** @type {(step: Pick<PuzzleStep, "session" | "puzzle">, check: {mending?: boolean}) => Sentence} */
export const checkStatus = ({ session, puzzle }, { mending }) =>
  mending
    ? { title: t("clover.mending", { maker: session.nameOf(puzzle.maker) }), hint: "" }
    : { title: t("clover.checking"), hint: t("clover.checking_hint") };

/** @type {(step: PuzzleStep) => Sentence} */
export function revealStatus({ session, puzzle }) {
  const { maker } = puzzle;
  const title = outcomeTitle(puzzle);
  if (session.table?.vote) return { title, hint: t("clover.vote_open") };
  if (soleSeat(session) === maker) {
    const heard = session.table?.present.some((seat) => seat !== maker);
    return { title, hint: t(heard ? "clover.explain" : "clover.go_on_alone") };
  }
  const author = authorOf(puzzle);
  const wroteIt = session.room.seats.some(({ id, person }) => id === maker && person === author);
  const explains = wroteIt && session.table?.present.includes(maker);
  return {
    title,
    hint: t(explains ? "clover.maker_explains" : "clover.go_on_hint", { maker: session.nameOf(author) }),
  };
}
