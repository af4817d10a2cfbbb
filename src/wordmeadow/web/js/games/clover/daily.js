import { t } from "../../lib/text.js";

/** @type {import("../../session/kind.js").DailyParts} */
export const cloverDaily = {
  describe: (count) => t("daily.clover_points", { count }),
  merit: (points) => points,
  // How many cards each attempt got right, and not which.
  picture: (session) =>
    (session.clover?.debrief[0]?.attempts ?? []).map(({ right }) => {
      const count = right.filter(Boolean).length;
      return "🍀".repeat(count) + "🍂".repeat(right.length - count);
    }),
};
