import { t } from "../../lib/text.js";
import { dailyOutcome, isDaily } from "./daily.js";

/** @param {import("../../session/types.js").PastGame} game */
export function outcomeOf({ field }) {
  if (field && isDaily(field)) return dailyOutcome(field);
  return field?.winner ? t("history.won", { team: field.winner }) : t("history.abandoned");
}
