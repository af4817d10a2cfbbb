// A room's finished games, as the server keeps them.

import { call } from "../../lib/api.js";
import { t } from "../../lib/text.js";

/** @typedef {import("../../session/types.js").PastGame} PastGame */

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

/** @type {(game: PastGame, seat: string) => string} */
export const nameIn = ({ players }, seat) => players[seat]?.name ?? t("room.someone");
