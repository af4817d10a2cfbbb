import { t } from "../../lib/text.js";

const MARKS = { A: "🌺", B: "", neutral: "🌾", stop: "🛑" };

/**
 * The daily field has no other team.
 * @param {import("../../session/protocol.js").FieldView} view
 */
export const isDaily = (view) => !view.teams.B.guessers.length;

/** @type {import("../../session/kind.js").DailyParts} */
export const fieldDaily = {
  describe: (count) => (count ? t("daily.field_turns", { count }) : t("daily.field_lost")),
  merit: (turns) => (turns ? 1 / turns : 0),
  // A row for each turn, with no word or place.
  picture: ({ field: view }) =>
    (view?.turns ?? []).map(({ guesses }) =>
      guesses.map((card) => MARKS[view?.revealed[card] ?? "neutral"]).join(""),
    ),
};

/** @param {import("../../session/protocol.js").FieldView} view */
export function dailyOutcome({ winner, turns }) {
  if (winner) return t("daily.field_won", { count: turns.length });
  return t(turns.at(-1)?.ending === "stop_card" ? "daily.field_stopped" : "field.unfinished");
}
