import { lazy } from "../../ui/lazy.js";
import { cloverDaily } from "./daily.js";
import { cloverLobby } from "./lobby.js";
import { MOVES } from "./moves.js";
import { outcomeOf } from "./outcome.js";
import { cloverKit } from "./print.js";
import { chapters } from "./rulebook.js";

/** @type {import("../../session/kind.js").Kind} */
export const clover = {
  name: "clover",
  game: "clover",
  table: {
    Screen: lazy(async () => (await import("./screen.js")).CloverScreen),
    players: (view) => view.clover?.players ?? [],
    secrets: ["hand"],
    // During a remake, only its maker writes. The others' phones are lying face up.
    needsSecret: ({ clover: game }, seat) =>
      game?.phase === "writing" && (!game.turn || game.awaited.includes(seat)),
    moves: MOVES,
    silenced: "refusal.maker_watches",
    restingPhases: ["reveal"],
    individualPhases: ["writing"],
    isCrowded: (session) => Boolean(session.clover?.puzzle),
  },
  lobby: cloverLobby,
  learn: { Lesson: lazy(async () => (await import("./lesson.js")).CloverLesson), chapters },
  history: {
    outcome: outcomeOf,
    Debrief: lazy(async () => (await import("./debrief.js")).CloverDebrief),
    Records: lazy(async () => (await import("./records.js")).Records),
  },
  alone: [
    { icon: "calendar", label: "home.daily", href: "#/daily" },
    { icon: "computer", label: "home.solo_clover", solo: "clover" },
    { icon: "send", label: "slow.send", href: "#/send" },
  ],
  daily: cloverDaily,
  print: cloverKit,
  Companion: lazy(async () => (await import("./companion/screen.js")).CloverCompanion),
};
