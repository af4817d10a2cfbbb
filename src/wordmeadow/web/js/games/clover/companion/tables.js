// The scoresheet of this game, and the records of all of them (C22).

import { t } from "../../../lib/text.js";
import { classes } from "../../../ui/classes.js";
import { h } from "../../../vendor/preact.js";
import { RecordTerms } from "../record-terms.js";

/** @typedef {{players: number, decoys: number, best: number, games: number, makers?: number, short_list?: boolean}} Best */
/** @typedef {{passed_over: string[], made: string[]}} Rota */
/** @typedef {{maker: string, checks: number[], remakes: number, revealed: boolean, points: number | null}} PuzzleScore */
/**
 * @typedef {{lines: PuzzleScore[], presented: number, final_say: string | null, stand_in: string | null,
 *   total: number | null, highest_total: number | null, records: Best[], solvers_only: string[], rota: Rota,
 *   comparison: {standing: string, previous: number | null} | null}} Score
 */

/** @param {{score: Score}} props */
export function Scoresheet({ score: { lines, presented, total, highest_total: of } }) {
  const rows = lines.map(({ maker, checks, remakes, points }, at) =>
    h(
      "tr",
      { class: classes(at === presented && "current"), "aria-current": at === presented },
      h(
        "th",
        { scope: "row" },
        h("bdi", null, maker),
        remakes > 0 && h("span", { class: "small muted" }, ` ${t("clover.remade", { count: remakes })}`),
        // On puzzle night a count of right cards would be a score by another name (C25).
        total !== null &&
          checks.length > 0 &&
          h(
            "div",
            { class: "small muted" },
            t(checks.length > 1 ? "companion.checked_twice" : "companion.right", {
              count: checks[0],
              second: checks[1],
            }),
          ),
      ),
      total !== null && h("td", { class: "display" }, points),
    ),
  );
  const sum = h(
    "tr",
    null,
    h("th", { scope: "row" }, t("companion.total", { of })),
    h("td", { class: "display" }, total),
  );
  return h(
    "div",
    { class: "panel" },
    h(
      "table",
      { class: "scoresheet", "aria-label": t("clover.scoresheet") },
      h("tbody", null, rows, total !== null && sum),
    ),
  );
}

/** @param {{records: Best[], children?: import("preact").ComponentChildren}} props */
export function Records({ records, children }) {
  if (!records.length) return null;
  const columns = /** @type {const} */ (["players", "decoys", "games", "best"]);
  const headings = columns.map((column) => h("th", { scope: "col" }, t(`companion.${column}`)));
  const rows = records.map((record) =>
    h(
      "tr",
      null,
      columns.map((column) => h("td", null, column === "players" ? h(RecordTerms, record) : record[column])),
    ),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("companion.records")),
    h(
      "table",
      { class: "companion-records", "aria-label": t("companion.records") },
      h("thead", null, h("tr", null, headings)),
      h("tbody", null, rows),
    ),
    children,
  );
}
