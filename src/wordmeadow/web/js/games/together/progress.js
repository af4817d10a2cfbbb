// Above the field: what is left to find, the turns left, and the clue in play.

import { t } from "../../lib/text.js";
import { classes } from "../../ui/classes.js";
import { h } from "../../vendor/preact.js";
import { ClueInPlay } from "../field/race.js";
import { describeRow } from "./record.js";
import { RoleTag } from "./role.js";
import { isFound } from "./sides.js";

/** @typedef {import("./sides.js").TogetherView} TogetherView */

/**
 * How many of the targets are on one key is part of that key's secret.
 * @param {{view: TogetherView, sideKey?: {roles: readonly string[]} | null}} props
 */
export function Progress({ view, sideKey }) {
  const { to_find: count, turns_left: left } = view;
  const own = sideKey?.roles.filter((role, card) => role === "target" && !isFound(view.guessed, card));
  const pips = Array.from({ length: view.turns_allowed }, (_, at) =>
    h("span", { class: classes("turn-pip", at >= left && "used") }),
  );
  return h(
    "div",
    { class: "race progress" },
    h(
      "p",
      { class: "race-team role-target" },
      h(RoleTag, { role: "target" }, t(count ? "field.to_find" : "together.all_found", { count })),
      own && h("span", null, t("together.on_your_key", { count: own.length })),
    ),
    h(
      "p",
      { class: classes("race-team role-neutral", left <= 1 && view.phase !== "over" && "running-out") },
      h("span", { class: "turn-pips", "aria-hidden": true }, pips),
      h(
        "span",
        null,
        view.phase === "last_chance" ? t("together.last_chance") : t("together.turns", { count: left }),
      ),
    ),
  );
}

/**
 * Between clues it says how the last turn ended.
 * @param {{view: TogetherView, nameOf?: import("./record.js").NameOf}} props
 */
export function ClueBanner({ view, nameOf }) {
  const [turn, last] = [view.turns.at(-1), view.record.at(-1)];
  if (view.phase === "guessing" && turn) {
    const note = t("together.no_cap");
    return h(ClueInPlay, { key: view.turns.length, team: turn.giver, clue: turn.clue, note });
  }
  const text = last ? describeRow(view, last, nameOf) : t("field.no_clue_yet");
  return h("p", { key: "none", class: "clue-banner between" }, text);
}
