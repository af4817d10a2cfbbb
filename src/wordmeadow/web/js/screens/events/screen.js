// An event, for whoever opens its link: the organiser's overview, or a player's place.

import { worded } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { t } from "../../lib/text.js";
import { lazy, Waiting } from "../../ui/lazy.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { useEvent } from "./follow.js";
import { Player } from "./player.js";

const Organiser = lazy(async () => (await import("./organiser/screen.js")).Organiser, "organiser");

/**
 * @param {{event: string, part?: string}} props `part` is "play" for an organiser who plays too,
 *   "results", or the number of a table to look in on.
 */
export function EventScreen({ event, part }) {
  const { place, overview, closed, over, connected, clockOffset = 0 } = useEvent(event);
  const astray = Boolean(place && !overview && part);
  useEffect(() => void (astray && go(`event/${event}`, { replace: true })), [astray]);

  if (closed && over) return h(DeadEnd, { text: worded(closed) });
  if (overview && part !== "play")
    return h(Organiser, { overview, part, clockOffset, connected: Boolean(connected) });
  if (place) return h(Player, { place, connected: Boolean(connected) });
  const trouble = closed ? worded(closed) : t("room.cannot_connect");
  return h(Page, null, h(Waiting, { text: connected === undefined ? t("room.connecting") : trouble }));
}
