// A room's best games at each difficulty.

import { t } from "../../lib/text.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";
import { scoreText } from "./outcome.js";

/** @param {{session: import("../../session/types.js").Session}} props */
export function Records({ session }) {
  const records = session.room.all_records.filter(({ kind }) => kind === "together");
  if (!records.length) return null;
  const headings = [
    "options.difficulty",
    "history.column_computers",
    "history.column_games",
    "history.column_best",
  ];
  const rows = records.map(({ terms, games, best }) => [
    t(`options.difficulty_${terms.difficulty}`),
    t(terms.computers ? "history.with" : "history.without"),
    games,
    h("strong", { class: "small" }, scoreText(best)),
  ]);
  return h(
    "section",
    { class: "records" },
    h("h3", null, h(Icon, { name: "trophy" }), " ", t("together.records")),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((key) => h("th", { scope: "col" }, t(key))),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map((cells) =>
          h(
            "tr",
            null,
            cells.map((cell) => h("td", null, cell)),
          ),
        ),
      ),
    ),
  );
}
