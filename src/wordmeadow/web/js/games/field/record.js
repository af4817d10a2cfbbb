// The record of guesses (F15).

import { t } from "../../lib/text.js";
import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { isAlone, RoleShape, RoleTag } from "./role.js";
import { numberText } from "./turns.js";

/** @typedef {import("../../session/protocol.js").FieldView} FieldView */

/** @type {(view: FieldView, row: import("../../session/protocol.js").RecordRow) => string} */
export function describeRow(view, { team, clue, card, result }) {
  const kind = result === "A" || result === "B" ? (result === team ? "own" : "opposing") : result;
  return t(`field.${isAlone(view) ? "alone" : "row"}_${kind}`, {
    team,
    owner: result,
    clue,
    word: card === null ? "" : view.words[card],
  });
}

/** @param {{view: FieldView}} props */
export function RecordTable({ view }) {
  const headings = ["team", "clue", "guess", "result"].map((column) =>
    h("th", { scope: "col" }, t(`field.column_${column}`)),
  );
  const rows = view.record.map(({ team, clue, number, card, result }) =>
    h(
      "tr",
      null,
      h("td", null, h("span", { class: `role-tag role-${team}` }, h(RoleShape, { role: team }), team)),
      h("td", null, h(Term, null, clue), ` ${numberText(number)}`),
      h("td", null, card !== null && h(Term, null, view.words[card])),
      h(
        "td",
        null,
        result === "stopped" || result === "struck" || result === "unfinished"
          ? t(`field.result_${result}`)
          : h(RoleTag, { role: result }),
      ),
    ),
  );
  return h(
    "table",
    { class: "record", "aria-label": t("field.record") },
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, rows),
  );
}
