import { lazy } from "../../ui/lazy.js";
import { fieldLobby } from "./lobby.js";
import { outcomeOf } from "./outcome.js";
import { fieldKit } from "./print.js";
import { chapters } from "./rulebook.js";

/** @type {import("../../session/kind.js").Kind} */
export const field = {
  name: "field",
  game: "field",
  table: {
    Screen: lazy(async () => (await import("./screen.js")).FieldScreen),
    players: (view) =>
      Object.values(view.field?.teams ?? {}).flatMap(({ captain, guessers }) => [captain, ...guessers]),
    secrets: ["key"],
    silenced: "refusal.captain_watches",
  },
  lobby: fieldLobby,
  learn: { Lesson: lazy(async () => (await import("./lesson.js")).FieldLesson), chapters },
  history: { outcome: outcomeOf, Debrief: lazy(async () => (await import("./debrief.js")).FieldDebrief) },
  alone: [
    { icon: "point", label: "home.solo_guesser", solo: "guesser" },
    { icon: "key", label: "home.solo_captain", solo: "captain" },
  ],
  print: fieldKit,
  Companion: lazy(async () => (await import("./companion/screen.js")).FieldCompanion),
};
