// Which games this device needs no lesson in: it has had one, turned one down, or played.

import { recall, remember } from "../../lib/remembered.js";

/** For a browser whose storage is blocked. */
const known = new Set();

/** @param {string} game */
export const isKnown = (game) => known.has(game) || Boolean(recall(`knows.${game}`));

/** @param {string} game */
export function noteKnown(game) {
  known.add(game);
  remember(`knows.${game}`, "yes");
}
