import { lazy } from "../../ui/lazy.js";
import { fieldDaily } from "./daily.js";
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
    { icon: "calendar", label: "home.daily_field", href: "#/daily/field" },
    {
      icon: "computer",
      label: "home.solo_teams",
      solo: "guesser",
      asks: [
        { name: "solo", values: ["guesser", "captain"], usual: "guesser" },
        { name: "board", values: ["fresh", "large"], usual: "large" },
        { name: "strength", values: ["gentle", "steady", "sharp"], usual: "steady" },
      ],
    },
  ],
  daily: fieldDaily,
  print: fieldKit,
  Companion: lazy(async () => (await import("./companion/screen.js")).FieldCompanion),
};
