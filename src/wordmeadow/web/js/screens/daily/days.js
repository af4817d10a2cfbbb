// Days, written as the server writes them: 2026-03-01. Arithmetic is in UTC, where every day is as long.

import { locale, t } from "../../lib/text.js";

export const DAY_MS = 86_400_000;

/** @param {number} time */
export const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** By this device's own clock and time zone. */
export const today = () => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/**
 * The time at which a day's week begins in the interface's locale. A browser that cannot tell says Monday.
 * @param {string} day
 */
export function startOfWeek(day) {
  /** @typedef {{firstDay: number}} Week */
  const place = /** @type {{getWeekInfo?: () => Week, weekInfo?: Week}} */ (new Intl.Locale(locale()));
  const { firstDay } = place.getWeekInfo?.() ?? place.weekInfo ?? { firstDay: 1 };
  return Date.parse(day) - ((new Date(day).getUTCDay() + 7 - firstDay) % 7) * DAY_MS;
}

/** @type {(day: string, form: Intl.DateTimeFormatOptions) => string} */
export const spoken = (day, form) => new Date(day).toLocaleDateString(locale(), { ...form, timeZone: "UTC" });

/** @param {string} day */
export const inFull = (day) => spoken(day, { weekday: "long", day: "numeric", month: "long" });

/** @type {(game: string, number: number) => string} */
export const titleOf = (game, number) => t("daily.title", { game: t(`page.${game}`), number });
