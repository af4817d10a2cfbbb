import { t } from "../../../lib/text.js";

/** @param {{slow: import("../../../session/protocol.js").SlowView | null}} game */
export function outcomeOf({ slow }) {
  if (slow?.total === null) return t("history.night");
  if (!slow?.highest_total) return t("history.abandoned");
  return t("history.total", { count: slow.total, of: slow.highest_total });
}
