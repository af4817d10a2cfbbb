import { classes } from "../../ui/classes.js";
import { h } from "../../vendor/preact.js";

/**
 * How often each score was made, best first.
 * @param {{label: string, daily: import("../../session/kind.js").DailyParts, counts: Record<string, number>,
 *   own?: number | null}} props
 */
export function Spread({ label, daily, counts, own }) {
  const most = Math.max(...Object.values(counts));
  const scores = Object.keys(counts).map(Number);
  const rows = scores
    .sort((one, other) => daily.merit(other) - daily.merit(one))
    .map((score) =>
      h(
        "tr",
        { class: classes(score === own && "own"), "aria-current": score === own || undefined },
        h("th", { scope: "row" }, daily.describe(score)),
        h("td", null, h("span", { style: { width: `${(100 * counts[score]) / most}%` } }, counts[score])),
      ),
    );
  return h("table", { class: "daily-spread", "aria-label": label }, h("tbody", null, rows));
}
