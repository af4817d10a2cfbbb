// How a game ended, in words.

import { t } from "../../lib/text.js";
import { Note } from "../../ui/note.js";
import { h } from "../../vendor/preact.js";
import { TARGETS } from "./sides.js";

/**
 * A score is the targets found, and for a win the turns to spare.
 * @param {number} score
 */
export function scoreText(score) {
  if (score < TARGETS) return t("together.score_lost", { count: score, of: TARGETS });
  return t(score > TARGETS ? "together.score_spare" : "together.score_won", { count: score - TARGETS });
}

/** @param {import("../../session/types.js").PastGame} game */
export function outcomeOf({ together }) {
  if (!together || together.score === null) return t("history.abandoned");
  const difficulty = t(`options.difficulty_${together.difficulty}`);
  return t("together.outcome", { score: scoreText(together.score), difficulty });
}

/**
 * The sentence at the top of a game that is over.
 * @param {import("./sides.js").TogetherView} view
 */
export function ending({ outcome, record, words, to_find: missed, turns_left: spare }) {
  if (outcome === "won")
    return {
      title: t("together.won"),
      hint: t(spare ? "together.won_spare" : "together.won_just", { count: spare }),
    };
  const last = record.at(-1);
  if (outcome !== "lost" || !last)
    return { title: t("field.unfinished"), hint: t("together.unfinished_hint") };
  const details = { word: words[last.card ?? 0], found: TARGETS - missed, of: TARGETS };
  return { title: t(`together.lost_${last.result}`, details), hint: t("together.lost_hint", details) };
}

/**
 * How the game stands against the room's best at this difficulty.
 * @param {{comparison?: {standing: string, previous: number | null} | null}} props
 */
export function Standing({ comparison }) {
  if (!comparison) return null;
  const { standing, previous } = comparison;
  const text = t(`together.standing_${standing}`, { best: previous === null ? "" : scoreText(previous) });
  return h(Note, { tone: standing === "record" ? "good" : "info" }, text);
}
