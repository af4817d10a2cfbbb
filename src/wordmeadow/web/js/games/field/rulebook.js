// Field's rules in short. Each is a sentence of the catalogue, named for its number in the manual.

import { isDaily } from "./daily.js";

const REVEALS = ["F9_own", "F9_neutral", "F9_opposing", "F9_stop"];

/** @type {import("../../session/kind.js").LearningParts["chapters"]} */
export function chapters(session) {
  if (session?.field && isDaily(session.field))
    return [{ name: "daily", icon: "calendar", rules: ["daily_aim", "daily_guesses", "daily_misses"] }];
  const large = session?.field ? session.field.size === 5 : session?.room.settings.board === "large";
  return [
    { name: "idea", icon: "key", rules: ["F1", large ? "F19_cards" : "F2", "F3"] },
    { name: "clue", icon: "edit", rules: [large ? "F19_number" : "F6", "F7", "F10", "B3"] },
    { name: "guessing", icon: "point", rules: [large ? "F19" : "F8", "F8_stop", ...REVEALS] },
    { name: "challenge", icon: "flag", rules: ["F12", "F12_twice"] },
    { name: "over", icon: "trophy", rules: ["F13", "F14"] },
    !session && { name: "large", icon: "plus", rules: ["F19_cards", "F19_number", "F19"] },
  ];
}
