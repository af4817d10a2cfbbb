// What both games share. Wherever boardgame.io has two ways to do a thing, they take the cheaper.

import process from "node:process";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const DECK = process.env.DECK.split(",");

export const range = (length) => Array.from({ length }, (_, at) => at);

/** Shuffling the whole deck would cost a thousand draws. */
export function draw(count, random) {
  const words = new Set();
  while (words.size < count) words.add(DECK[random.Die(DECK.length) - 1]);
  return [...words];
}

/** By spelling alone, where Wordmeadow's judge also looks up forms, families and translations. */
export function judge(clue, words) {
  const text = clue.toLowerCase();
  return /\s/.test(text) || words.some((word) => text.includes(word.toLowerCase())) ? "illegal" : "ok";
}

/**
 * One match holds game after game, which spares it a new match, a join and a sync for each.
 * Phases and turns are kept in `G`, which spares it the framework's events and their log entries.
 * @returns {import("boardgame.io").Game}
 */
export function gameAfterGame({ name, deal, moves, view }) {
  const start = ({ G, ctx, playerID, random }) =>
    G.phase === "over" && playerID === ctx.playOrder[0] ? deal(ctx.playOrder, random) : INVALID_MOVE;
  // Several players act at once, and the moves depend on secrets.
  const long = ([key, move]) => [key, { move, client: false, ignoreStaleStateID: true }];
  return {
    name,
    setup: () => ({ phase: "over" }),
    playerView: ({ G, playerID }) => (G.turn === undefined ? {} : view(G, playerID)),
    moves: Object.fromEntries(Object.entries({ start, ...moves }).map(long)),
    turn: { activePlayers: ActivePlayers.ALL },
    // Undo keeps a copy of the state for every move, and the games have no need of it.
    disableUndo: true,
  };
}
