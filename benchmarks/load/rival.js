// Clover's solving phase on boardgame.io, in memory. It prints its address once it is listening.

import process from "node:process";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";

const CARDS = [0, 1, 2, 3, 4];
const QUARTERS = [0, 1, 2, 3];

/** @type {import("boardgame.io").Game["setup"]} */
function setup({ ctx, random }) {
  const keyword = () => `word${random.Die(999)}`;
  const puzzles = ctx.playOrder.map((maker) => ({
    maker,
    cards: CARDS.map(() => QUARTERS.map(keyword)),
    clues: QUARTERS.map(keyword),
    layout: random
      .Shuffle(CARDS)
      .slice(0, 4)
      .map((card) => [card, random.D4() - 1]),
  }));
  const slots = QUARTERS.map(() => null);
  const rotations = CARDS.map(() => 0);
  return { puzzles, presented: 0, draft: { slots, rotations, changes: 0, agreed: [], mover: null } };
}

/** @type {import("boardgame.io").MoveFn} */
function place({ G, playerID }, card, slot, rotation) {
  const known = CARDS.includes(card) && QUARTERS.includes(slot) && QUARTERS.includes(rotation);
  if (!known || playerID === G.puzzles[G.presented].maker) return INVALID_MOVE;
  const { draft } = G;
  const origin = draft.slots.indexOf(card);
  if (origin >= 0) draft.slots[origin] = draft.slots[slot];
  draft.slots[slot] = card;
  draft.rotations[card] = rotation;
  draft.agreed = [];
  draft.mover = playerID;
  draft.changes += 1;
}

/**
 * Everyone sees the puzzle on the table. Only its maker sees a layout.
 * @type {import("boardgame.io").Game["playerView"]}
 */
function playerView({ G, playerID }) {
  const { maker, cards, clues } = G.puzzles[G.presented];
  const hand = G.puzzles.find((puzzle) => puzzle.maker === playerID);
  return { puzzle: { maker, cards, clues }, draft: G.draft, hand };
}

const clover = {
  name: "clover",
  setup,
  playerView,
  moves: { place: { move: place, ignoreStaleStateID: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  // Undo keeps a copy of the state for every move, and the game has no need of it.
  disableUndo: true,
};

const transport = new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } });
const server = Server({ games: [clover], origins: [], transport });
// `run` hands its port straight to Node's `listen`, which takes a host in this form.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
process.stdout.write(`${appServer.address().port}\n`);
