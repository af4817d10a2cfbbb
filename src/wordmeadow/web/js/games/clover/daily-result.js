import { linkTo } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { CopyButton, ShareButton } from "../../ui/copy.js";
import { h } from "../../vendor/preact.js";

/**
 * A result to share. It tells how many cards each attempt got right, and no word or place.
 * @param {{session: import("../../session/types.js").Session}} props
 */
export function DailyResult({ session }) {
  const [day, puzzle] = [session.table?.posed?.day, session.clover?.debrief[0]];
  if (!day || !puzzle) return null;
  const date = new Date(day).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
    timeZone: "UTC",
  });
  const rows = puzzle.attempts.map(({ right }) => {
    const count = right.filter(Boolean).length;
    return "🍀".repeat(count) + "🍂".repeat(right.length - count);
  });
  const text = [t("room.daily_result", { date, count: puzzle.points }), ...rows, linkTo("daily")].join("\n");
  return h(
    "section",
    { class: "panel stack" },
    h("h2", { class: "caption" }, t("room.daily_share")),
    h("p", { class: "daily-result" }, text),
    h(
      "div",
      { class: "button-grid" },
      h(CopyButton, { kind: "primary", text }, t("room.copy_result")),
      h(ShareButton, { data: { text } }),
    ),
    h("p", { class: "hint centred" }, t("room.daily_tomorrow")),
  );
}
