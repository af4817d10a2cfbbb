import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { DAY_MS, dayAt, inFull, spoken, startOfWeek } from "./days.js";

/** @type {(day: string, months: number) => string} */
function monthFrom(day, months) {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
}

/**
 * A month of days to choose from, with a dot for each puzzle that was finished.
 * @param {{standing: import("./standing.js").Standing, now: string, chosen: string, onChoose: (day: string) => void}} props
 */
export function Calendar({ standing: { first, scores }, now, chosen, onChoose }) {
  const [month, setMonth] = useState(monthFrom(chosen, 0));
  const start = startOfWeek(month);
  const days = Array.from({ length: 42 }, (_, at) => dayAt(start + at * DAY_MS));

  /** @param {string} day */
  function cell(day) {
    if (monthFrom(day, 0) !== month) return h("span", null);
    const count = scores.filter((each) => each.day === day).length;
    return h(
      "button",
      {
        key: day,
        type: "button",
        class: classes(day === now && "today"),
        disabled: day < first || day > now,
        "aria-pressed": day === chosen,
        "aria-label": count ? t("daily.day_played", { date: inFull(day), count }) : inFull(day),
        onClick: () => onChoose(day),
      },
      Number(day.slice(8)),
      h("span", { class: "dots" }, "●".repeat(count)),
    );
  }

  /** @type {(icon: "back" | "forward", months: number, disabled: boolean) => import("preact").ComponentChild} */
  const turner = (icon, months, disabled) =>
    h(Button, {
      kind: "quiet",
      icon,
      label: t(`daily.month_${icon}`),
      repeatable: "month",
      disabled,
      onClick: () => setMonth(monthFrom(month, months)),
    });

  return [
    h(
      "div",
      { class: "daily-head" },
      turner("back", -1, month <= first),
      h("h2", { "aria-live": "polite" }, spoken(month, { month: "long", year: "numeric" })),
      turner("forward", 1, monthFrom(month, 1) > now),
    ),
    h(
      "div",
      { class: "daily-calendar", "data-repeatable": "month" },
      days.slice(0, 7).map((day) => h("b", { "aria-hidden": true }, spoken(day, { weekday: "narrow" }))),
      days.filter((day) => day < monthFrom(month, 1)).map(cell),
    ),
  ];
}
