// Above the field: the cards that each team still needs, and the clue in play.

import { t } from "../../lib/text.js";
import { classes } from "../../ui/classes.js";
import { Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { describeRow } from "./record.js";
import { RoleTag } from "./role.js";
import { TEAMS, currentTurn, numberText } from "./turns.js";

/** @typedef {{view: import("../../session/protocol.js").FieldView}} Props */

/** @param {Props} props */
export function Race({ view }) {
  const leading = view.phase === "over" ? view.winner : currentTurn(view).team;
  return h(
    "div",
    { class: "race" },
    TEAMS.map((team) =>
      h(
        "p",
        { class: classes(`race-team role-${team}`, team === leading && "active") },
        h(RoleTag, { role: team }),
        h(
          "span",
          null,
          view.winner === team ? t("field.won") : t("field.to_find", { count: view.needs[team] }),
        ),
      ),
    ),
  );
}

/**
 * Between clues it says how the last turn ended.
 * @param {Props} props
 */
export function ClueBanner({ view }) {
  const { team, clue, ending } = currentTurn(view);
  const last = view.record.at(-1);
  if (!clue || ending) {
    return h(
      "p",
      { key: "none", class: "clue-banner between" },
      last ? describeRow(view, last) : t("field.no_clue_yet"),
    );
  }
  const count = view.guesses_left;
  const note = count === null ? t("field.no_cap") : t("field.guesses_left", { count });
  return h(ClueInPlay, { key: "clue", team, clue, note });
}

/** @param {{team: import("./role.js").Team, clue: import("../../session/protocol.js").ClueView, note: string}} props */
export function ClueInPlay({ team, clue, note }) {
  return h(
    "p",
    { class: `clue-banner role-${team}` },
    h("span", { class: "clue-word display" }, h(Word, { text: clue.word })),
    h(
      "span",
      { class: "clue-number display", role: "img", "aria-label": numberText(clue.number) },
      clue.number === "unlimited" ? "∞" : clue.number,
    ),
    h("span", { class: "clue-left" }, note),
  );
}
