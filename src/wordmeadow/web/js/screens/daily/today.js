// A day's puzzles as links, and the panel of them that a solo player finds on the home page.

import { recall, remember } from "../../lib/remembered.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";
import { dailyLanguage, dailyRoute } from "./language.js";
import { DAILIES, useStanding } from "./standing.js";

/** @typedef {import("./standing.js").Standing} Standing */

export const notePlayingAlone = () => remember("plays_alone", "yes");
export const playsAlone = () => Boolean(recall("plays_alone"));

/** @param {{day: string, language: string, standing: Standing | null}} props */
export function DayLinks({ day, language, standing }) {
  const known = standing?.day === day && standing.language === language && standing.games;
  const links = DAILIES.map(({ game, describe }) => {
    const { score = null, tried, level } = (known && known[game]) || {};
    const waiting = tried ? "daily.begun" : level ? `daily.level_${level}` : "daily.play";
    return h(
      "a",
      {
        class: classes("daily-link", score !== null && "done"),
        href: `#/${dailyRoute(game, day, language)}`,
      },
      h("img", { src: `static/art/${game}.svg`, alt: "" }),
      h(
        "span",
        null,
        h("b", null, t(`page.${game}`)),
        h("span", { class: "small" }, score === null ? t(waiting) : describe(score)),
      ),
      score !== null && h(Icon, { name: "check" }),
    );
  });
  return h("div", { class: "daily-links" }, links);
}

/** It has its full size before the server answers, so nothing moves under a thumb. */
export function Today() {
  const language = dailyLanguage();
  const { standing, now } = useStanding(language);
  const count = standing?.streak;
  return h(
    "section",
    { class: "panel stack daily-today" },
    h(
      "div",
      { class: "daily-head" },
      h("h2", null, standing ? t("daily.numbered", { number: standing.number }) : t("daily.name")),
      h(
        Button,
        { kind: "quiet", size: "small", icon: "calendar", href: "#/dailies", meaning: "dailies" },
        count ? t("daily.streak", { count }) : t("daily.calendar"),
      ),
    ),
    h(DayLinks, { day: now, language, standing }),
  );
}
