// What is drawn on the board at each stage of a puzzle: where the cards lie, and how each is marked.

import { positionsOf } from "./cards.js";

/** @typedef {import("../../session/protocol.js").PuzzleView} PuzzleView */
/** @typedef {{positions: import("./cards.js").Position[], marks: (import("./card.js").Mark | undefined)[]}} Drawing */

/**
 * The shared draft. A card that lies just as it did when it was marked wrong is flagged.
 * @type {(puzzle: PuzzleView, draft: Pick<import("../../session/protocol.js").DraftView, "slots" | "rotations" | "locked">) => Drawing}
 */
export function drawDraft({ attempts }, { slots, rotations, locked }) {
  const positions = rotations.map((rotation, card) => ({
    slot: slots.includes(card) ? slots.indexOf(card) : null,
    rotation,
  }));
  const marks = positions.map(({ slot, rotation }, card) => {
    if (slot === null) return undefined;
    if (locked.includes(slot)) return "locked";
    const tried = attempts[0]?.arrangement[slot];
    return tried?.[0] === card && tried[1] === rotation ? "repeat" : undefined;
  });
  return { positions, marks };
}

/** @type {(puzzle: PuzzleView, attempt: import("../../session/protocol.js").AttemptView) => Drawing} */
export function drawAttempt({ cards }, { arrangement, right }) {
  const positions = positionsOf(cards, arrangement);
  return {
    positions,
    marks: positions.map(({ slot }) => (slot === null ? undefined : right[slot] ? "right" : "wrong")),
  };
}

/**
 * The intended layout, with a tick on each card that the table found (C20).
 * @type {(puzzle: PuzzleView) => Drawing}
 */
export function drawLayout({ cards, layout, attempts }) {
  const positions = positionsOf(cards, layout ?? []);
  const found = attempts.at(-1)?.right ?? [];
  return {
    positions,
    marks: positions.map(({ slot }) => (slot === null ? "decoy" : found[slot] ? "right" : undefined)),
  };
}
