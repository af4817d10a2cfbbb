// Clover's rules in short. Each is a sentence of the catalogue, named for its number in the manual.

/** @type {import("../../session/kind.js").LearningParts["chapters"]} */
export function chapters(session) {
  const { puzzle_night: night = false, remedy = true } = session?.clover ?? session?.room.settings ?? {};
  return [
    { name: "idea", icon: "leaf", rules: ["C1", "C3"] },
    { name: "writing", icon: "edit", rules: ["C6", "C7", "C8", "B3"] },
    { name: "solving", icon: "turnRight", rules: ["C10", "C12", "C15", "C16", "C18"] },
    { name: "reveal", icon: "star", rules: night ? ["C20", "C25"] : ["C17", "C19", "C20"] },
    !night && { name: "over", icon: "trophy", rules: ["C21", "C22"] },
    remedy && { name: "remake", icon: "shuffle", rules: ["C24"] },
  ];
}
