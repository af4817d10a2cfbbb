// A room's finished games, as the server keeps them.

import { roleName } from "../../games/field/role.js";
import { call } from "../../lib/api.js";
import { t } from "../../lib/text.js";

/**
 * @typedef {object} PastGame
 * @property {number} number Its place in the room's history, from 1.
 * @property {number} ended_at
 * @property {Record<string, {name: string, computer: boolean}>} players By seat, as they were called then.
 * @property {string} language
 * @property {import("../../session/types.js").CloverView | null} clover
 * @property {import("../../session/types.js").FieldView | null} field
 * @property {boolean} abandoned
 * @property {import("../../session/types.js").Comparison | null} comparison
 */

/**
 * A page of games, from game `number` backwards.
 * @param {import("../../session/types.js").Session} session
 * @param {number} number
 * @returns {Promise<PastGame[]>}
 */
export async function gamesFrom({ key, room }, number) {
  /** @type {{games: PastGame[]}} */
  const { games } = await call("GET", `api/rooms/${key}/games?skip=${room.games_logged - number}`);
  // Another game may have ended since the room was last heard from.
  return games.filter((game) => game.number <= number);
}

/** @param {PastGame} game */
export const kindOf = ({ clover }) => (clover ? "clover" : "field");

/** @type {(game: PastGame, seat: string) => string} */
export const nameIn = ({ players }, seat) => players[seat]?.name ?? t("room.someone");

/** @param {PastGame} game */
export function outcomeOf({ clover, field, abandoned }) {
  if (field?.winner) return t("history.won", { team: roleName(field.winner) });
  if (abandoned || !clover) return t("history.abandoned");
  if (clover.total === null) return t("history.night");
  return t("history.total", { count: clover.total, of: clover.highest_total });
}
