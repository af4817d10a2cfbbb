import { counting, kitControls } from "../../play/kit-controls.js";
import { Select } from "../../ui/form.js";
import { lazy } from "../../ui/lazy.js";
import { h } from "../../vendor/preact.js";
import { togetherLobby } from "./lobby.js";
import { outcomeOf } from "./outcome.js";
import { chapters } from "./rulebook.js";

/** @type {import("../../session/kind.js").Kind} */
export const together = {
  name: "together",
  game: "field",
  table: {
    Screen: lazy(async () => (await import("./screen.js")).TogetherScreen, "together"),
    players: (view) => Object.values(view.together?.sides ?? {}).flat(),
    secrets: ["side_key"],
    silenced: "together.giver_watches",
  },
  lobby: togetherLobby,
  learn: { Lesson: lazy(async () => (await import("./lesson.js")).TogetherLesson, "together"), chapters },
  history: {
    outcome: outcomeOf,
    Debrief: lazy(async () => (await import("./debrief.js")).TogetherDebrief, "together"),
    Records: lazy(async () => (await import("./records.js")).Records),
  },
  alone: [
    {
      icon: "people",
      label: "together.solo",
      solo: "together",
      asks: [{ name: "difficulty", values: ["easy", "standard", "hard"], usual: "standard" }],
    },
  ],
  print: {
    usual: { boards: 3 },
    Options: (props) => h(Select, kitControls(props).choice("boards", counting(1, 60))),
    parts: ["players", "keys"],
  },
  Companion: lazy(async () => (await import("./companion/screen.js")).TogetherCompanion, "together"),
};
