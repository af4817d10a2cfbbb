// The sentence at the top of the page.

import { t } from "../../lib/text.js";
import { holds, namesOf, soleSeat } from "../../play/seats.js";
import { numberText, other } from "../field/turns.js";
import { ending } from "./outcome.js";
import { sideOf } from "./sides.js";

/**
 * @param {import("./screen.js").Step} step
 * @returns {Parameters<typeof import("../../play/status.js").Status>[0]}
 */
export function togetherStatus({ session, view, privacy }) {
  if (view.phase === "over") return ending(view);
  const mine = sideOf(view, privacy.seat ?? soleSeat(session));
  const [active] = view.to_move;
  const myMove = view.to_move.some((side) => side === mine);
  const yours = view.awaited.some((seat) => holds(session, seat));
  const { clue } = view.turns.at(-1) ?? {};
  const details = {
    // A side of one goes by its player's name.
    side: active,
    name: session.nameOf(view.sides[active][0]),
    names: namesOf(session, view.awaited),
    partners: mine && namesOf(session, view.sides[other(mine)]),
    clue: clue?.word,
    number: numberText(clue?.number ?? null),
  };
  /** @type {(title: string, hint: string) => {title: string, hint: string, yours: boolean}} */
  const say = (title, hint) => ({
    title: t(`together.${title}`, details),
    hint: t(`together.${hint}`, details),
    yours,
  });
  const alone = view.sides[active].length > 1 ? "" : "_alone";
  const either = view.to_move.length > 1;

  if (view.phase === "clue") {
    if (myMove && privacy.borrowed) return say("give_clue", "give_clue_shared");
    if (myMove && either) return say("give_first_clue", "give_first_hint");
    if (myMove) return say("give_clue", view.cleared.length ? "give_all_hint" : "give_clue_hint");
    if (either) return say("either_begins", "either_begins_hint");
    return say(
      `thinking${alone}`,
      !mine ? "waiting" : view.cleared.includes(mine) ? "cleared_hint" : "guess_next",
    );
  }
  if (view.phase === "last_chance")
    return say("last_chance_title", myMove || (yours && !mine) ? "last_chance_hint" : "last_chance_waiting");
  if (view.cleared.includes(other(active))) return say("key_cleared", yours ? "end_turn_hint" : "waiting");
  if (myMove) return say("your_guess", view.may_stop ? "go_on_hint" : "guess_hint");
  return say(`guessing${alone}`, mine ? "silent_hint" : yours ? "point_hint" : "waiting");
}
