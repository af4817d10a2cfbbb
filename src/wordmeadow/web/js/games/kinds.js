// Every way to play. Outside their own folders, this is the only file that names them.

import { clover } from "./clover/kind.js";
import { slow } from "./clover/slow/kind.js";
import { field } from "./field/kind.js";
import { together } from "./together/kind.js";

/** @type {import("../session/kind.js").Kind[]} */
export const KINDS = [clover, slow, field, together];

/** The games that people choose between. Any other kind is a variant, reached through its game's options. */
export const GAMES = KINDS.filter(({ name, game }) => name === game);

/** @param {string} name */
export const kindNamed = (name) => KINDS.find((kind) => kind.name === name);

/** @param {import("../session/types.js").PastGame} game */
export const kindOfPast = (game) => KINDS.find(({ name }) => game[name]);
