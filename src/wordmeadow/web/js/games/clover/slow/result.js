// The end of slow Clover: one total for the whole group, out of six for each puzzle solved (C28).

import { isolated, t } from "../../../lib/text.js";
import { Status } from "../../../play/status.js";
import { Turn } from "../../../play/turn.js";
import { h } from "../../../vendor/preact.js";
import { authorOf } from "../credit.js";
import { Emblem } from "../result.js";
import { outcomeOf } from "./outcome.js";

/** @param {import("./screen.js").Step} step */
export function Result({ session, view, children }) {
  const comparison = session.table?.comparison;
  const hint = comparison
    ? t(`clover.standing_${comparison.standing}`, { best: comparison.previous })
    : t(view.puzzle_night ? "clover.night_hint" : view.closed ? "slow.closed" : "clover.no_record");
  const rows = view.debrief.map(({ puzzle }) =>
    h(
      "li",
      null,
      h("b", null, t("history.puzzle", { name: session.nameOf(authorOf(puzzle)) })),
      h("div", { class: "small muted" }, puzzle.clues.map(isolated).join(" · ")),
    ),
  );
  return h(
    "div",
    { class: "play clover-result" },
    h(
      Turn,
      null,
      h(Status, { title: outcomeOf({ slow: view }), hint }),
      h(Emblem, { total: view.highest_total ? view.total : null, highest: view.highest_total }),
    ),
    h(
      "div",
      { class: "play-side stack" },
      rows.length > 0 && h("ul", { class: "panel plain-list stack slow-puzzles" }, rows),
      children,
    ),
  );
}
