// Small facts about a game of Field, read from its view.

import { t } from "../../lib/text.js";

/** @typedef {import("../../session/types.js").FieldView} FieldView */
/** @typedef {import("./role.js").Team} Team */

export const TEAMS = /** @type {const} */ (["A", "B"]);

/** @type {(team: Team) => Team} */
export const other = (team) => (team === "A" ? "B" : "A");

/** @param {FieldView} view */
export const currentTurn = ({ turns }) => turns[turns.length - 1];

/** @param {FieldView} view */
export const captainsOf = ({ teams }) => TEAMS.map((team) => teams[team].captain);

/** @type {(view: FieldView, seat: string | null) => Team | undefined} */
export const teamOf = ({ teams }, seat) =>
  TEAMS.find((team) => [teams[team].captain, ...teams[team].guessers].some((player) => player === seat));

/** @param {import("../../session/types.js").ClueNumber | null} number */
export const numberText = (number) => (number === "unlimited" ? t("field.unlimited") : String(number ?? ""));
