// The record of guesses (F15), a row for each turn. Old clues still count, so they stay in view.

import { t } from "../../lib/text.js";
import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { numberText } from "../field/turns.js";
import { roleName, RoleShape, SideTag } from "./role.js";

/** @typedef {import("./sides.js").TogetherView} TogetherView */
/** @typedef {TogetherView["record"][number]} Row */

/** @typedef {(person: string) => string} NameOf */

/**
 * A real table has no names, and speaks of sides.
 * @type {(view: TogetherView, row: Row, nameOf?: NameOf) => string}
 */
export function describeRow({ words }, { side, guesser, card, result }, nameOf) {
  const name = guesser && nameOf?.(guesser);
  const form = name || result === "unfinished" ? "row" : "side_row";
  return t(`together.${form}_${result}`, { name, side, word: card === null ? "" : words[card] });
}

/** @param {{view: TogetherView, turn: number | null}} props */
function Guesses({ view, turn }) {
  const guesses = view.record.flatMap(({ turn: at, side, card, result }) => {
    if (at !== turn || card === null || result === "stopped" || result === "unfinished") return [];
    const word = view.words[card];
    const label = t("together.guess_was", { word, role: roleName(result) });
    return h(
      "li",
      { class: `role-tag role-${result}` },
      turn === null && side && h(SideTag, { side, short: true }),
      h(
        "span",
        { class: "role-tag", role: "img", "aria-label": label },
        h(RoleShape, { role: result }),
        h(Term, null, word),
      ),
    );
  });
  return h("ul", { class: "plain-list turn-guesses" }, guesses);
}

/** @param {{view: TogetherView, latestFirst?: boolean}} props */
export function RecordTable({ view, latestFirst }) {
  const headings = ["from", "clue", "guesses"].map((column) =>
    h("th", { scope: "col" }, t(`together.column_${column}`)),
  );
  const rows = view.turns.map(({ giver, clue }, turn) =>
    h(
      "tr",
      null,
      h("td", null, h(SideTag, { side: giver, short: true })),
      h("td", { class: "turn-clue" }, h("b", null, h(Term, null, clue.word), ` ${numberText(clue.number)}`)),
      h("td", null, h(Guesses, { view, turn })),
    ),
  );
  const lastChance =
    view.record.some(({ rule }) => rule === "F23") &&
    h(
      "tr",
      null,
      h("td", { colSpan: 2 }, t("together.last_chance")),
      h("td", null, h(Guesses, { view, turn: null })),
    );
  return h(
    "table",
    { class: "record", "aria-label": t("field.record") },
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, latestFirst ? [lastChance, ...rows.reverse()] : [...rows, lastChance]),
  );
}
