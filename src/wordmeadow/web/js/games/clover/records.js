// A room's best totals (C22).

import { t } from "../../lib/text.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";
import { RecordTerms } from "./record-terms.js";
import { POINTS_A_PUZZLE } from "./table-size.js";

/** @typedef {Parameters<typeof RecordTerms>[0] & {decoys: number, computers: boolean}} Terms */

/** @param {{session: import("../../session/types.js").Session}} props */
export const Records = ({ session }) =>
  h(RecordsTable, {
    session,
    kind: "clover",
    title: t("history.records"),
    puzzlesSolved: (terms) => terms.makers ?? terms.players,
  });

/**
 * @param {{session: import("../../session/types.js").Session, kind: string, title: string,
 *   puzzlesSolved: (terms: Parameters<typeof RecordTerms>[0]) => number}} props
 */
export function RecordsTable({ session, kind, title, puzzlesSolved }) {
  const records = session.room.all_records
    .filter((record) => record.kind === kind)
    .map(({ terms, games, best }) => ({ .../** @type {Terms} */ (terms), games, best }));
  if (!records.length) return null;
  const headings = ["players", "decoys", "computers", "games", "best"].map((column) =>
    h("th", { scope: "col" }, t(`history.column_${column}`)),
  );
  const rows = records.map(({ decoys, computers, games, best, ...terms }) =>
    h(
      "tr",
      null,
      [h(RecordTerms, terms), decoys, t(computers ? "history.with" : "history.without"), games].map((cell) =>
        h("td", null, cell),
      ),
      h(
        "td",
        { class: "best" },
        h("b", { class: "display" }, best),
        " ",
        t("clover.out_of", { of: puzzlesSolved(terms) * POINTS_A_PUZZLE }),
      ),
    ),
  );
  return h(
    "section",
    { class: "records" },
    h("h3", null, h(Icon, { name: "trophy" }), " ", title),
    h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
  );
}
