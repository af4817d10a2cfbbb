// Clover, with one decoy. A player is sent the puzzle on the table, and their own square.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { draw, gameAfterGame, judge, range } from "./common.js";

const CARDS = range(5);
const QUARTERS = range(4);

function deal(seats, random) {
  const words = draw(seats.length * CARDS.length * 4, random);
  const puzzles = seats.map((maker) => {
    const cards = CARDS.map(() => words.splice(0, 4));
    const layout = random
      .Shuffle(CARDS)
      .slice(0, 4)
      .map((card) => [card, random.D4() - 1]);
    const square = layout.map(([card, turns]) => QUARTERS.map((edge) => cards[card].at(edge - turns)));
    return { maker, cards, layout, square, clues: null, verdicts: null, attempts: [], points: null };
  });
  return { phase: "writing", turn: 0, puzzles, presented: 0, draft: null };
}

function moveOn(G, phase) {
  G.phase = phase;
  G.turn += 1;
  G.draft = phase === "solving" ? freshDraft(G.puzzles[G.presented].attempts[0]) : null;
}

function freshDraft(first) {
  const locked = QUARTERS.filter((slot) => first?.right[slot]);
  const slots = QUARTERS.map((slot) => (locked.includes(slot) ? first.arrangement[slot][0] : null));
  const rotations = CARDS.map((card) => first?.arrangement.find(([tried]) => tried === card)?.[1] ?? 0);
  return { slots, rotations, locked, agreed: [], mover: null, changes: 0 };
}

const solves = (G, playerID) => G.phase === "solving" && playerID !== G.puzzles[G.presented].maker;

const isAsSeen = ({ slots, rotations }, arrangement) =>
  arrangement.length === 4 &&
  arrangement.every(([card, turns], slot) => slots[slot] === card && rotations[card] === turns);

function write({ G, playerID }, clues) {
  const puzzle = G.puzzles?.[playerID];
  if (G.phase !== "writing" || puzzle.clues || clues.length !== 4) return INVALID_MOVE;
  const keywords = puzzle.square.flat();
  puzzle.clues = clues;
  puzzle.verdicts = clues.map((clue) => judge(clue, keywords));
  if (G.puzzles.every((each) => each.clues)) moveOn(G, "solving");
}

function place({ G, playerID }, card, slot, rotation) {
  const known = CARDS.includes(card) && QUARTERS.includes(slot) && QUARTERS.includes(rotation);
  if (!known || !solves(G, playerID)) return INVALID_MOVE;
  const { draft } = G;
  const origin = draft.slots.indexOf(card);
  if (draft.locked.includes(origin) || draft.locked.includes(slot)) return INVALID_MOVE;
  if (origin >= 0) draft.slots[origin] = draft.slots[slot];
  draft.slots[slot] = card;
  draft.rotations[card] = rotation;
  draft.agreed = [];
  draft.mover = playerID;
  draft.changes += 1;
}

function agree({ G, ctx, playerID }, arrangement) {
  if (!solves(G, playerID) || !isAsSeen(G.draft, arrangement)) return INVALID_MOVE;
  if (!G.draft.agreed.includes(playerID)) G.draft.agreed.push(playerID);
  if (G.draft.agreed.length === ctx.numPlayers - 1) submit(G, arrangement);
}

function finalSay({ G, ctx, playerID }, arrangement) {
  const onTheLeft = playerID === ctx.playOrder[(G.presented + 1) % ctx.numPlayers];
  if (!solves(G, playerID) || !onTheLeft || !isAsSeen(G.draft, arrangement)) return INVALID_MOVE;
  submit(G, arrangement);
}

function submit(G, arrangement) {
  const puzzle = G.puzzles[G.presented];
  const right = puzzle.layout.map(
    ([card, turns], slot) => arrangement[slot][0] === card && arrangement[slot][1] === turns,
  );
  const count = right.filter(Boolean).length;
  const isSecond = puzzle.attempts.push({ arrangement, right }) === 2;
  if (isSecond || count === 4) puzzle.points = isSecond ? count : 6;
  moveOn(G, puzzle.points === null ? "solving" : "reveal");
}

function goOn({ G, playerID }) {
  if (G.phase !== "reveal" || playerID !== G.puzzles[G.presented].maker) return INVALID_MOVE;
  G.presented += 1;
  moveOn(G, G.presented < G.puzzles.length ? "solving" : "over");
}

function shown({ maker, cards, clues, attempts, layout, verdicts, points }) {
  const puzzle = { maker, cards, clues, attempts };
  return points === null ? puzzle : { ...puzzle, layout, verdicts };
}

function view({ phase, turn, puzzles, presented, draft }, playerID) {
  const lines = puzzles.map(({ maker, clues, points }) => ({ maker, finished_writing: !!clues, points }));
  const puzzle = phase === "solving" || phase === "reveal" ? shown(puzzles[presented]) : null;
  const debrief = phase === "over" ? puzzles.map(shown) : [];
  const own = puzzles[playerID];
  const hand = own?.points === null ? { square: own.square, clues: own.clues } : null;
  return { clover: { phase, turn, lines, puzzle, debrief }, draft, you: { hand } };
}

const moves = { write, place, agree, final_say: finalSay, go_on: goOn };

export const clover = gameAfterGame({ name: "clover", deal, moves, view });
