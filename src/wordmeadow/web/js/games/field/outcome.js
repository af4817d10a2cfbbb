import { t } from "../../lib/text.js";
import { dailyOutcome, isDaily } from "./daily.js";
import { roleName } from "./role.js";

/** @param {import("../../session/types.js").PastGame} game */
export function outcomeOf({ field }) {
  if (field && isDaily(field)) return dailyOutcome(field);
  return field?.winner ? t("history.won", { team: roleName(field.winner) }) : t("history.abandoned");
}
