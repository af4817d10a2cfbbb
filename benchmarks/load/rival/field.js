// Field, on the large board. Only the captains are sent the key, until the game is over.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { draw, gameAfterGame, judge, range } from "./common.js";

const other = (team) => (team === "A" ? "B" : "A");
const newTurn = (team) => ({ team, clue: null, guesses: [] });

function deal(seats, random) {
  const [A, B] = range(2).map((side) => {
    const [captain, ...guessers] = seats.filter((_, at) => at % 2 === side);
    return { captain, guessers };
  });
  const begins = random.Die(2) === 1 ? "A" : "B";
  const shares = { [begins]: 9, [other(begins)]: 8, neutral: 7, stop: 1 };
  const key = random.Shuffle(Object.entries(shares).flatMap(([role, count]) => Array(count).fill(role)));
  return {
    phase: "clue",
    turn: 0,
    words: draw(key.length, random),
    revealed: key.map(() => null),
    teams: { A, B },
    needs: { A: shares.A, B: shares.B },
    turns: [newTurn(begins)],
    winner: null,
    secret: { key, verdicts: [] },
  };
}

function moveOn(G, phase) {
  G.phase = phase;
  G.turn += 1;
  if (phase === "clue") G.turns.push(newTurn(other(G.turns.at(-1).team)));
}

const guesses = (G, playerID) =>
  G.phase === "guessing" && G.teams[G.turns.at(-1).team].guessers.includes(playerID);

function giveClue({ G, playerID }, word, number) {
  if (G.phase !== "clue" || !word || !range(10).includes(number)) return INVALID_MOVE;
  const turn = G.turns.at(-1);
  if (playerID !== G.teams[turn.team].captain) return INVALID_MOVE;
  const visible = G.words.filter((_, card) => !G.revealed[card]);
  turn.clue = { word, number };
  G.secret.verdicts.push(judge(word, visible));
  moveOn(G, "guessing");
}

function reveal({ G, playerID }, card) {
  if (!guesses(G, playerID) || G.revealed[card] !== null) return INVALID_MOVE;
  const [turn, role] = [G.turns.at(-1), G.secret.key[card]];
  G.revealed[card] = role;
  turn.guesses.push(card);
  if (role === "stop") G.winner = other(turn.team);
  else if (role !== "neutral" && --G.needs[role] === 0) G.winner = role;
  const goesOn = role === turn.team && turn.guesses.length <= turn.clue.number;
  moveOn(G, G.winner ? "over" : goesOn ? "guessing" : "clue");
}

function stop({ G, playerID }) {
  if (!guesses(G, playerID) || !G.turns.at(-1).guesses.length) return INVALID_MOVE;
  moveOn(G, "clue");
}

function view({ secret, ...open }, playerID) {
  if (open.phase === "over") return { field: { ...open, ...secret }, you: { key: null } };
  const isCaptain = playerID === open.teams.A.captain || playerID === open.teams.B.captain;
  return { field: open, you: { key: isCaptain ? secret.key : null } };
}

export const field = gameAfterGame({
  name: "field",
  deal,
  moves: { give_clue: giveClue, reveal, stop },
  view,
});
