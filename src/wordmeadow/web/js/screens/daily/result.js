// The end of a daily: a result to share, the streak, and how everyone did.

import { linkTo, server } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { CopyButton, ShareButton } from "../../ui/copy.js";
import { Trouble } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { titleOf } from "./days.js";
import { dailyRoute } from "./language.js";
import { Spread } from "./spread.js";
import { DAILIES, useStanding } from "./standing.js";
import { DayLinks } from "./today.js";

/** @param {{session: import("../../session/types.js").Session, day: string}} props */
export function DailyResult({ session, day }) {
  const language = session.table?.language ?? server.language;
  const { standing, problem, now } = useStanding(language, day);
  const daily = DAILIES.find(({ game }) => game === session.kind?.name);
  if (!standing || !daily) return h(Trouble, { text: problem });
  const { score, everyone } = standing.games[daily.game];
  const title = titleOf(daily.game, standing.number);
  const headline = score === null ? title : t("daily.result", { title, score: daily.describe(score) });
  const text = [headline, ...daily.picture(session), linkTo(dailyRoute(daily.game, day, language))].join(
    "\n",
  );
  const count = Object.values(everyone ?? {}).reduce((sum, each) => sum + each, 0);
  return [
    h(
      "section",
      { class: "panel stack" },
      h("h2", { class: "caption" }, t("daily.share")),
      h("p", { class: "daily-result" }, text),
      h(
        "div",
        { class: "button-grid" },
        h(CopyButton, { kind: "primary", text }, t("daily.copy")),
        h(ShareButton, { data: { text } }),
      ),
    ),
    everyone &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", { class: "caption" }, t("daily.everyone", { count })),
        h(Spread, { label: t("daily.everyone", { count }), daily, counts: everyone, own: score }),
      ),
    h(
      "section",
      { class: "panel stack" },
      standing.streak > 0 && h("h2", { class: "caption" }, t("daily.streak", { count: standing.streak })),
      h(DayLinks, { day, language, standing }),
      h(Button, { icon: "calendar", href: "#/dailies" }, t("daily.more")),
      day === now && h("p", { class: "hint centred" }, t("daily.tomorrow")),
    ),
  ];
}
