import { t } from "../../../lib/text.js";
import { settingControls } from "../../../play/settings.js";
import { lazy } from "../../../ui/lazy.js";
import { h } from "../../../vendor/preact.js";
import { clover } from "../kind.js";
import { Decoys } from "../lobby.js";
import { USUAL_MAKERS } from "../table-size.js";
import { outcomeOf } from "./outcome.js";

/** @type {import("../../../session/kind.js").Kind} */
export const slow = {
  name: "slow",
  game: "clover",
  table: {
    Screen: lazy(async () => (await import("./screen.js")).SlowScreen),
    players: (view) => view.slow?.players ?? [],
    secrets: ["hand", "boards"],
    silenced: "refusal.knows_secret",
    individualPhases: ["playing"],
  },
  lobby: {
    ...clover.lobby,
    size: () => t("slow.size"),
    summary: (settings) => clover.lobby.summary({ ...settings, remedy: true, makers: USUAL_MAKERS }),
    Options: ({ session }) => [h(Decoys, { session }), settingControls(session).toggle("puzzle_night")],
    Lineup: ({ players, row }) =>
      h(
        "ul",
        { class: "plain-list seats" },
        players.map((seat) => row(seat)),
      ),
  },
  learn: clover.learn,
  history: {
    outcome: outcomeOf,
    Debrief: lazy(async () => (await import("./debrief.js")).SlowDebrief),
    Records: lazy(async () => (await import("./records.js")).SlowRecords),
  },
};
