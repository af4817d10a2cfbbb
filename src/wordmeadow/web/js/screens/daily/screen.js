// The dailies' own page: any day's puzzles, the streak, and this device's statistics.

import { server } from "../../lib/api.js";
import { computersKnowOurs } from "../../lib/decks.js";
import { t } from "../../lib/text.js";
import { Waiting } from "../../ui/lazy.js";
import { Trouble } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
import { Note } from "../../ui/note.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Calendar } from "./calendar.js";
import { inFull } from "./days.js";
import { chooseDailyLanguage, dailyLanguage } from "./language.js";
import { Spread } from "./spread.js";
import { DAILIES, useStanding } from "./standing.js";
import { DayLinks } from "./today.js";

export function DailiesScreen() {
  const [picked, setPicked] = useState(/** @type {string | undefined} */ (undefined));
  const [language, setLanguage] = useState(dailyLanguage);
  const { standing, problem, now } = useStanding(language, picked);
  if (!standing)
    return problem ? h(DeadEnd, { text: problem }) : h(Page, null, h(Waiting, { text: t("page.loading") }));
  const day = picked ?? now;
  const choice = h(LanguageSelect, {
    among: server.computer_languages,
    hint: t("daily.language_hint"),
    value: language,
    onChange: (value) => {
      chooseDailyLanguage(value);
      setLanguage(value);
    },
  });
  return h(
    Page,
    { title: t("daily.name"), width: "narrow" },
    h(
      "section",
      { class: "panel stack" },
      h(
        "div",
        null,
        h("h1", null, t("daily.numbered", { number: standing.number })),
        h("p", { class: "muted" }, inFull(standing.day)),
      ),
      !computersKnowOurs() && [h(Note, null, t("daily.no_computers")), choice],
      h(DayLinks, { day, language, standing }),
      h(Trouble, { text: problem }),
      h(Calendar, { standing, now, chosen: day, onChoose: setPicked }),
      computersKnowOurs() && choice,
    ),
    h(Statistics, { standing }),
  );
}

/** @param {{standing: import("./standing.js").Standing}} props */
function Statistics({ standing: { scores, streak, longest_streak: longest } }) {
  const figures = Object.entries({ finished: scores.length, current: streak, longest }).map(
    ([name, figure]) =>
      h("div", null, h("dt", null, t(`daily.figure_${name}`)), h("dd", { class: "display" }, figure)),
  );
  const spreads = DAILIES.map((daily) => {
    /** @type {Record<string, number>} */
    const counts = {};
    for (const { game, score } of scores) if (game === daily.game) counts[score] = (counts[score] ?? 0) + 1;
    const label = t(`page.${daily.game}`);
    return Object.keys(counts).length > 0 && [h("h3", null, label), h(Spread, { label, daily, counts })];
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("daily.statistics")),
    h("dl", { class: "daily-figures" }, figures),
    spreads,
    h("p", { class: "hint" }, t("daily.statistics_hint")),
  );
}
