/**
 * Whose puzzle it is: the person who wrote most of its clues, whoever has their seat now (B6).
 * @param {Pick<import("../../session/protocol.js").PuzzleView, "writers" | "maker">} puzzle
 */
export function authorOf({ writers, maker }) {
  /** @param {string | null} writer */
  const share = (writer) => writers.filter((each) => each === writer).length;
  return writers.reduce((best, each) => (share(each) > share(best) ? each : best), writers[0]) ?? maker;
}
