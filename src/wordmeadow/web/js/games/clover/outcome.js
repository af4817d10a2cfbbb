import { t } from "../../lib/text.js";

/** @param {import("../../session/types.js").PastGame} game */
export function outcomeOf({ clover, abandoned }) {
  if (abandoned || !clover) return t("history.abandoned");
  if (clover.total === null) return t("history.night");
  return t("history.total", { count: clover.total, of: clover.highest_total });
}
