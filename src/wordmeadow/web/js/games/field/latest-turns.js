// The end of the record, for a screen that nobody scrolls.

import { t } from "../../lib/text.js";
import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { RoleShape, roleName } from "./role.js";
import { numberText } from "./turns.js";

/** @typedef {import("../../session/protocol.js").FieldView} FieldView */

const MOST_SHOWN = 3;

/**
 * The latest turn comes first, each with its clue and the cards that it turned over.
 * @param {{view: Pick<FieldView, "turns" | "words" | "revealed">}} props
 */
export function LatestTurns({ view: { turns, words, revealed } }) {
  const played = [...turns.entries()].filter(([, { guesses, ending }]) => guesses.length > 0 || ending);
  if (!played.length) return null;

  /** @param {import("./role.js").Role} role */
  const shape = (role) => h("span", { role: "img", "aria-label": roleName(role) }, h(RoleShape, { role }));

  /** @param {number} card */
  function guess(card) {
    const role = revealed[card];
    return (
      role && h("span", { key: card, class: `turned role-${role}` }, shape(role), h(Term, null, words[card]))
    );
  }

  const rows = played
    .slice(-MOST_SHOWN)
    .reverse()
    .map(([key, { team, clue, guesses, ending }]) =>
      h(
        "li",
        { key },
        h(
          "b",
          { class: `latest-clue display role-${team}` },
          shape(team),
          clue && [h(Term, null, clue.word), ` ${numberText(clue.number)}`],
        ),
        guesses.map(guess),
        (ending === "stopped" || ending === "struck" || ending === "unfinished") &&
          h("span", { class: "muted" }, t(`field.result_${ending}`)),
      ),
    );
  return h("ol", { class: "latest-turns panel plain-list", "aria-label": t("field.latest_turns") }, rows);
}
