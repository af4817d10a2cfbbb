// The sentence at the top of the page.

import { t } from "../../lib/text.js";
import { holds, namesOf, soleSeat } from "../../play/seats.js";
import { captainsOf, currentTurn, numberText, other, teamOf } from "./turns.js";

/**
 * @param {import("./screen.js").Step} step
 * @returns {Parameters<typeof import("../../play/status.js").Status>[0]}
 */
export function fieldStatus({ session, view, privacy }) {
  const { team: active, clue, ending } = currentTurn(view);
  const me = privacy.seat ?? soleSeat(session);
  const { captain } = view.teams[active];
  const yours = view.awaited.some((seat) => holds(session, seat));
  const details = {
    team: active,
    captain: session.nameOf(captain),
    names: namesOf(session, view.awaited),
    clue: clue?.word,
    number: numberText(clue?.number ?? null),
  };
  /** @type {(title: string, hint: string, more?: object) => {title: string, hint: string, yours: boolean}} */
  const say = (title, hint, more) => ({
    title: t(`field.${title}`, { ...details, ...more }),
    hint: t(`field.${hint}`, { ...details, ...more }),
    yours,
  });

  if (view.phase === "over") {
    if (!view.winner) return say("unfinished", "unfinished_hint");
    const how = ending === "stop_card" ? "by_stop_card" : view.winner === active ? "by_finding" : "by_gift";
    const title = teamOf(view, me) === view.winner ? "you_win" : "wins";
    return say(title, how, { winner: view.winner, loser: other(view.winner) });
  }
  if (view.phase === "challenge")
    return say("challenged", me === captain ? "concede_hint" : "challenge_hint");
  if (view.phase === "clue") {
    if (me === captain) return say("give_clue", privacy.borrowed ? "give_clue_shared" : "give_clue_hint");
    return say("thinking", teamOf(view, me) === active ? "your_clue_next" : "waiting_for_clue");
  }
  if (me && captainsOf(view).includes(me)) return say("guessing", "captain_watches");
  return yours ? say(me ? "your_guess" : "guessing", "point_hint") : say("guessing", "waiting_for_guess");
}
