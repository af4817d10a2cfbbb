// The rules in short, by chapter. Each is a sentence of the catalogue, named for its number in the manual.

/** @typedef {{large?: boolean, puzzleNight?: boolean, remedy?: boolean}} Options */
/** @typedef {{name: string, icon: import("../../ui/icon.js").IconName, rules: string[]}} Chapter */

/** @type {(options?: Options) => (Chapter | false)[]} */
const clover = (options) => [
  { name: "idea", icon: "leaf", rules: ["C1", "C3"] },
  { name: "writing", icon: "edit", rules: ["C6", "C7", "C8", "B3"] },
  { name: "solving", icon: "turnRight", rules: ["C10", "C12", "C15", "C16", "C18"] },
  { name: "reveal", icon: "star", rules: options?.puzzleNight ? ["C20", "C25"] : ["C17", "C19", "C20"] },
  !options?.puzzleNight && { name: "over", icon: "trophy", rules: ["C21", "C22"] },
  options?.remedy !== false && { name: "remake", icon: "shuffle", rules: ["C24"] },
];

const REVEALS = ["F9_own", "F9_neutral", "F9_opposing", "F9_stop"];

/** @type {(options?: Options) => (Chapter | false)[]} */
const field = (options) => [
  { name: "idea", icon: "key", rules: ["F1", options?.large ? "F19_cards" : "F2", "F3"] },
  { name: "clue", icon: "edit", rules: [options?.large ? "F19_number" : "F6", "F7", "F10", "B3"] },
  { name: "guessing", icon: "point", rules: [options?.large ? "F19" : "F8", "F8_stop", ...REVEALS] },
  { name: "challenge", icon: "flag", rules: ["F12", "F12_twice"] },
  { name: "over", icon: "trophy", rules: ["F13", "F14"] },
  !options && { name: "large", icon: "plus", rules: ["F19_cards", "F19_number", "F19"] },
];

/**
 * A chapter that belongs to a phase has that phase's name.
 * @param {string} game
 * @param {Options} [options] A room's. With them, only the rules in force are given.
 */
export const chaptersOf = (game, options) =>
  (game === "clover" ? clover : field)(options).filter((chapter) => chapter !== false);
