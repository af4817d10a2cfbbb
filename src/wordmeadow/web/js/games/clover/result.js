// The end of a game: one total for the whole group (C21, C22), or none on puzzle night (C25).

import { play } from "../../lib/sound.js";
import { isolated, t } from "../../lib/text.js";
import { Petals } from "../../play/petals.js";
import { Status } from "../../play/status.js";
import { useEffect } from "../../vendor/hooks.js";
import { Turn } from "../../play/turn.js";
import { h } from "../../vendor/preact.js";
import { authorOf } from "./credit.js";

/** @param {import("./screen.js").Step} step */
function sentence({ session, view }) {
  const { comparison, posed } = session.table ?? {};
  if (view.ended_early) return { title: t("clover.ended_early"), hint: t("clover.ended_early_hint") };
  if (view.total === null) return { title: t("clover.night_over"), hint: t("clover.night_hint") };
  const title = t("clover.total", { count: view.total, of: view.highest_total });
  if (comparison)
    return { title, hint: t(`clover.standing_${comparison.standing}`, { best: comparison.previous }) };
  if (posed?.day) return { title, hint: t("daily.clover_done") };
  return { title, hint: t(posed ? "clover.thanks" : "clover.no_record") };
}

/** @param {import("./screen.js").Step} step */
export function Result(step) {
  const { session, view, children } = step;
  const { highest_total: highest } = view;
  const total = view.ended_early ? null : view.total;
  const triumph = session.table?.comparison?.standing === "record" || (Boolean(total) && total === highest);
  useEffect(() => play(triumph ? "win" : "right"), []);

  const rows = view.debrief.map((puzzle) => {
    const { maker, clues, points } = puzzle;
    const count = view.remakes.filter((remake) => remake.maker === maker).length;
    return h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        // A bare name beside the points would read as a ranking (B4).
        h("bdi", null, t("history.puzzle", { name: session.nameOf(authorOf(puzzle)) })),
        count > 0 && h("span", { class: "small muted" }, ` ${t("clover.remade", { count })}`),
        h("div", { class: "small muted" }, clues.map(isolated).join(" · ")),
      ),
      view.lines.some((line) => line.maker === maker)
        ? points !== null && h("td", { class: "display" }, points)
        : h("td", { class: "small muted" }, t("clover.not_played")),
    );
  });

  return h(
    "div",
    { class: "play clover-result" },
    h(Turn, null, h(Status, sentence(step)), h(Emblem, { total, highest })),
    h(
      "div",
      { class: "play-side stack" },
      rows.length > 0 &&
        h(
          "div",
          { class: "panel" },
          h("table", { class: "scoresheet", "aria-label": t("clover.scoresheet") }, h("tbody", null, rows)),
        ),
      children,
    ),
    triumph && h(Petals, null),
  );
}

/** @param {{total: number | null, highest: number | null}} props */
export const Emblem = ({ total, highest }) =>
  h(
    "div",
    { class: "clover-emblem", "aria-hidden": true },
    h("img", { src: `static/art/${total === null ? "clover" : "wreath"}.svg`, alt: "" }),
    total !== null &&
      h("p", { class: "score display" }, total, h("small", null, t("clover.out_of", { of: highest }))),
  );
