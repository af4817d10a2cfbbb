// A big table's solvers (C26). Each keeps their place, so that a glance finds whose agreement is missing.

import { t } from "../../lib/text.js";
import { Avatar } from "../../ui/avatar.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/**
 * @typedef {object} Standing
 * @property {boolean} agreed
 * @property {boolean} counts Whether the table waits for their agreement.
 * @property {boolean} away
 * @property {boolean} decides Whether they have the final say.
 * @property {() => unknown} [onToggle] At a shared screen, agrees for them or takes that back.
 */
/** @typedef {import("../../ui/avatar.js").Face & Standing} Solver */

/** @param {{solvers: Solver[], complete: boolean, meaning: string}} props `meaning` is that of a tap on a solver. */
export function RollCall({ solvers, complete, meaning }) {
  const counted = solvers.filter(({ counts }) => counts);
  const count = counted.filter(({ agreed }) => agreed).length;

  const tiles = solvers.map((solver) => {
    const { name, agreed, counts, away, decides, onToggle } = solver;
    const missing = count > 0 && counts && !agreed;
    const note = agreed ? "clover.has_agreed" : missing ? "clover.yet_to_agree" : away && "play.away";
    const control = onToggle && {
      type: "button",
      "aria-label": t("clover.agrees", { name }),
      "aria-pressed": agreed,
      "aria-disabled": !complete || undefined,
      "data-meaning": meaning,
      onClick: complete ? onToggle : undefined,
    };
    return h(
      "li",
      { key: name },
      h(
        control ? "button" : "div",
        { class: classes("solver", agreed && "agreed", missing && "missing", away && "away"), ...control },
        h(Avatar, solver),
        h("bdi", null, name),
        h(
          "span",
          { class: "solver-mark" },
          agreed
            ? h(Icon, { name: "check" })
            : decides && h(Icon, { name: "crown", label: t("clover.has_final_say") }),
        ),
        note && h("span", { class: "visually-hidden" }, t(note)),
      ),
    );
  });

  return h(
    "section",
    { class: "roll-call" },
    h(
      "h2",
      { class: "caption" },
      complete && counted.length ? t("clover.roll_call", { count, of: counted.length }) : t("clover.solvers"),
    ),
    h("ul", { class: "plain-list", "aria-label": t("clover.solvers") }, tiles),
  );
}
