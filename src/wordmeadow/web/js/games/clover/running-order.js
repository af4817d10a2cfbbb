import { t } from "../../lib/text.js";
import { faceOf } from "../../play/seats.js";
import { Avatar } from "../../ui/avatar.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/**
 * The game's puzzles in order: what each has brought the table, which is on it now, and which are to come.
 * @param {import("./screen.js").Step} step
 */
export function RunningOrder({ session, view: { lines, presented } }) {
  if (lines.length < 2) return null;
  const puzzles = lines.map(({ maker, revealed, points }, place) => {
    const face = faceOf(session, maker);
    const standing = revealed ? "solved" : place === presented ? "now" : "to_come";
    const outcome =
      points === null ? t(`clover.puzzle_${standing}`) : t("clover.points_won", { count: points });
    return h(
      "li",
      { class: classes(standing, place === presented && "current") },
      h(Avatar, face),
      revealed && h("b", { class: "display", "aria-hidden": true }, points ?? h(Icon, { name: "check" })),
      h("span", { class: "visually-hidden" }, t("clover.puzzle_stands", { name: face.name, outcome })),
    );
  });
  return h("ol", { class: "running-order plain-list", "aria-label": t("clover.scoresheet") }, puzzles);
}
