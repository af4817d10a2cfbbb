// How many play Clover, and how many of them make a puzzle (C1, C26).

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 12;
/** As many as a usual table seats. */
export const USUAL_MAKERS = 6;
export const POINTS_A_PUZZLE = 6;

/** @param {number} players */
export const isBigTable = (players) => players > USUAL_MAKERS;

/** @type {(players: number, chosen: number) => number} */
export const countMakers = (players, chosen) => (isBigTable(players) ? Math.min(players, chosen) : players);
