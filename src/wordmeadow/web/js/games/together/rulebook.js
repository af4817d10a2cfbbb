// Field together's rules in short. Each is a sentence of the catalogue, named for its number in the manual.

/** @type {import("../../session/kind.js").LearningParts["chapters"]} */
export const chapters = () => [
  { name: "idea", icon: "key", rules: ["F20", "F20_keys", "F20_overlap", "F22"] },
  { name: "clue", icon: "edit", rules: ["F21_clue", "F7", "F10_together", "F22_cleared", "B3"] },
  { name: "guessing", icon: "point", rules: ["F21", "F21_target", "F21_neutral", "F21_stop"] },
  { name: "last_chance", icon: "clock", rules: ["F23"] },
  { name: "over", icon: "trophy", rules: ["F22_won", "F22_records", "F14_together"] },
];
