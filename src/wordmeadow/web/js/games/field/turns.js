// Small facts about a game of Field, read from its view.

import { t } from "../../lib/text.js";

/** @typedef {import("../../session/protocol.js").FieldView} FieldView */
/** @typedef {import("./role.js").Team} Team */

export const TEAMS = /** @type {const} */ (["A", "B"]);

const MOST_ON_SMALL_FIELD = 8;

/**
 * Whether a field has room for nobody else (F1). The large one has no limit (F19).
 * @type {(large: boolean, players: number) => boolean}
 */
export const isFieldFull = (large, players) => !large && players >= MOST_ON_SMALL_FIELD;

/** @type {(team: Team) => Team} */
export const other = (team) => (team === "A" ? "B" : "A");

/** @param {FieldView} view */
export const currentTurn = ({ turns }) => turns[turns.length - 1];

/** @param {FieldView} view */
export const captainsOf = ({ teams }) => TEAMS.map((team) => teams[team].captain);

/** @type {(view: FieldView, seat: string | null) => Team | undefined} */
export const teamOf = ({ teams }, seat) =>
  TEAMS.find((team) => [teams[team].captain, ...teams[team].guessers].some((player) => player === seat));

/** @param {import("../../session/protocol.js").ClueView["number"] | null} number */
export const numberText = (number) => (number === "unlimited" ? t("field.unlimited") : String(number ?? ""));
