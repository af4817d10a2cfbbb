// A clue in a debrief: who gave it, and what they meant by it.

import { t } from "../../lib/text.js";
import { Flag } from "../../play/debrief/remarks.js";
import { Segments } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { GivenClue } from "./given-clue.js";

/**
 * @param {{team: import("./role.js").Team, clue: import("../../session/protocol.js").ClueView, name: string,
 *   words: readonly string[]}} props
 */
export function ClueCredit({ team, clue, name, words }) {
  const meant = (clue.meant ?? []).map((card) => words[card]);
  return [
    h(GivenClue, { team, word: clue.word, number: clue.number }),
    h(
      "p",
      null,
      meant.length ? t("history.had_in_mind", { name, words: meant }) : t("history.clue_by", { name }),
      " ",
      h(Flag, { verdict: clue.verdict }),
    ),
  ];
}

/**
 * Whether the board shows the cards that were meant or those that were guessed, and the control for that.
 * @param {readonly number[]} meant
 */
export function useMeantSwitch(meant) {
  const [asMeant, onChange] = useState(false);
  const options = [false, true].map((value) => ({
    value,
    label: t(value ? "history.meant" : "history.guessed"),
  }));
  const control =
    meant.length > 0 &&
    h(Segments, { label: t("history.show"), labelHidden: true, options, value: asMeant, onChange });
  return { asMeant, control };
}
