// The check as a moment. The attempt stays on the board and is marked card by card; if that ends the puzzle,
// the cards that were missed then go to their places one by one.

import { prefersStillness } from "../../lib/preferences.js";
import { play } from "../../lib/sound.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { FOUR, moved } from "./cards.js";
import { drawAttempt } from "./marks.js";

/** @typedef {import("../../session/protocol.js").PuzzleView} PuzzleView */
/**
 * @typedef {object} Beat
 * @property {import("./marks.js").Drawing & {spotlit?: number}} drawing
 * @property {number} ms How long it lasts.
 * @property {import("../../lib/sound.js").Tune} [tune]
 * @property {boolean} [mending] The marks are over, and the maker's layout is being put together.
 */

const BEAT_MS = 600;
const VERDICT_MS = 900;

/** @type {(puzzle: PuzzleView) => Beat[]} */
function beatsOf(puzzle) {
  const { attempts, layout } = puzzle;
  const attempt = attempts[attempts.length - 1];
  const marked = drawAttempt(puzzle, attempt);
  const tune = attempt.right.every(Boolean) ? (attempts.length === 1 ? "win" : "right") : "wrong";
  /** @type {Beat} */
  const verdict = { drawing: marked, ms: VERDICT_MS, tune };
  if (prefersStillness()) return [verdict];

  // Cards that the first check locked hold no suspense.
  const open = FOUR.filter((slot) => attempts.length === 1 || !attempts[0].right[slot]);
  /** @param {number[]} waiting */
  const allBut = (waiting) => ({
    ...marked,
    marks: marked.marks.map((mark, card) =>
      waiting.includes(marked.positions[card].slot ?? -1) ? undefined : mark,
    ),
  });
  /** @type {Beat[]} */
  const beats = [{ drawing: allBut(open), ms: BEAT_MS }];
  for (const [done, slot] of open.entries()) {
    const drawing = { ...allBut(open.slice(done + 1)), spotlit: attempt.arrangement[slot][0] };
    beats.push({ drawing, ms: BEAT_MS, tune: attempt.right[slot] ? "pick" : "place" });
  }
  beats.push(verdict);

  let { positions, marks } = marked;
  for (const [slot, [card, rotation]] of (layout ?? []).entries()) {
    if (attempt.right[slot]) continue;
    positions = moved(positions, card, { slot, rotation });
    marks = marks.map((mark, each) => (each === card || positions[each].slot === null ? undefined : mark));
    beats.push({ drawing: { positions, marks, spotlit: card }, ms: BEAT_MS, tune: "turn", mending: true });
  }
  return beats;
}

/**
 * The attempt that has just been checked and the present beat of its showing, for as long as that lasts.
 * @param {PuzzleView} puzzle
 */
export function useCheck(puzzle) {
  const { attempts } = puzzle;
  const [at, setAt] = useState({ attempts: attempts.length, beat: Infinity });
  const place = at.attempts === attempts.length ? at.beat : 0;
  const beat = attempts.length > 0 && place < Infinity ? beatsOf(puzzle).at(place) : undefined;

  useEffect(() => {
    if (!beat) return;
    if (beat.tune) play(beat.tune);
    const timer = setTimeout(() => setAt({ attempts: attempts.length, beat: place + 1 }), beat.ms);
    return () => clearTimeout(timer);
  }, [attempts.length, place]);

  return beat ? { ...beat, attempt: attempts[attempts.length - 1] } : null;
}
