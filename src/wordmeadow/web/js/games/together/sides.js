// Small facts about a game of Field together, read from its view.

import { t } from "../../lib/text.js";
import { TEAMS } from "../field/turns.js";

/** @typedef {import("../../session/protocol.js").TogetherView} TogetherView */
/** @typedef {import("../field/role.js").Team} Side */
/** @typedef {"target" | "neutral" | "stop"} Role */
/** @typedef {TogetherView["guessed"]} Guessed */

export const TARGETS = 15;
export const DIFFICULTIES = ["easy", "standard", "hard"];

/** @param {Side} side */
export const sideName = (side) => t("together.side", { side });

/** @type {(view: TogetherView, seat: string | null | undefined) => Side | undefined} */
export const sideOf = ({ sides }, seat) => TEAMS.find((side) => sides[side].some((each) => each === seat));

/** @type {(guessed: Guessed, card: number) => boolean} */
export const isFound = (guessed, card) => TEAMS.some((side) => guessed[side][card] === "target");

/**
 * Whether a side may still guess a card: nobody has found it, and that side has not tried it (F21).
 * @type {(guessed: Guessed, side: Side, card: number) => boolean}
 */
export const isOpen = (guessed, side, card) => !guessed[side][card] && !isFound(guessed, card);

/**
 * The board after some rows of the record.
 * @type {(view: TogetherView, rows: TogetherView["record"]) => Guessed}
 */
export function guessedIn({ guessed }, rows) {
  /** @param {Side} side */
  const by = (side) =>
    guessed[side].map((role, card) =>
      rows.some((row) => row.side === side && row.card === card) ? role : null,
    );
  return { A: by("A"), B: by("B") };
}
