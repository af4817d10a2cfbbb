// Clover's rules in short. Each is a sentence of the catalogue, named for its number in the manual.

import { onlyList } from "../../lib/decks.js";
import { isBigTable } from "./table-size.js";

/** @type {import("../../session/kind.js").LearningParts["chapters"]} */
export function chapters(session) {
  const { puzzle_night: night = false, remedy = true } = session?.clover ?? session?.room.settings ?? {};
  if (session && (session.kind ?? session.nextKind).name === "slow")
    return slowChapters(session.slow?.puzzle_night ?? night);
  const ways = session ? waysInForce(session) : ["C26", "C27", "C28"];
  return [
    { name: "idea", icon: "leaf", rules: ["C1", "C3"] },
    { name: "writing", icon: "edit", rules: ["C6", "C7", "C8", "B3"] },
    { name: "solving", icon: "turnRight", rules: ["C10", "C12", "C15", "C16", "C18"] },
    { name: "reveal", icon: "star", rules: night ? ["C20", "C25"] : ["C17", "C19", "C20"] },
    !night && { name: "over", icon: "trophy", rules: ["C21", "C22"] },
    remedy && { name: "remake", icon: "shuffle", rules: ["C24"] },
    ways.length > 0 && { name: "ways", icon: "people", rules: ways },
  ];
}

/** @type {(night: boolean) => import("../../session/kind.js").Chapter[]} */
const slowChapters = (night) => [
  { name: "playing", icon: "clock", rules: ["C28", "B7"] },
  { name: "writing", icon: "edit", rules: ["C6", "C7", "C8", "B3"] },
  { name: "solving", icon: "turnRight", rules: ["C10", "C16", "C18"] },
  { name: "reveal", icon: "star", rules: night ? ["C25"] : ["C17", "C19"] },
];

/** @param {import("../../session/types.js").Session} session */
function waysInForce({ clover: game, room: { lobby, settings } }) {
  const own = onlyList(settings);
  const big = game?.big_table ?? isBigTable(lobby.players.length);
  const short = game?.short_list ?? (own !== null && own.count < lobby.words_needed);
  return [...(big ? ["C26"] : []), ...(short ? ["C27"] : [])];
}
