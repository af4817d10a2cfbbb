// The buttons under the field.

import { t } from "../../lib/text.js";
import { actorsAmong, holds, seatOf } from "../../play/seats.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { Guess } from "../field/guess.js";
import { other, TEAMS } from "../field/turns.js";
import { sideOf } from "./sides.js";

/** @typedef {import("./screen.js").Step} Step */

/**
 * Most turns end by choice here, so ending one asks first only while the clue has cards left to find.
 * @param {Step & {seat: string, card: number | undefined}} props
 */
export function Guessing({ session, view, seat, card }) {
  const turn = view.turns.at(-1);
  if (view.may_stop && turn && view.cleared.includes(turn.giver)) {
    const onClick = () => session.act({ type: "stop" }, { seat });
    return h("div", { class: "actions" }, h(Button, { kind: "primary", onClick }, t("field.stop")));
  }
  const met = turn && typeof turn.clue.number === "number" && turn.guesses.length >= turn.clue.number;
  const question = met ? null : { title: t("together.stop_title"), text: t("together.stop_text") };
  return h(Guess, { session, view, seat, card, question });
}

/**
 * People settle who begins by speaking first. A computer waits to be asked.
 * @param {Step & {seat: string}} props
 */
export function LetBegin({ session, view, seat }) {
  const side = sideOf(view, seat);
  const partners = side && view.to_move.length > 1 ? view.sides[other(side)] : [];
  if (!partners.length || !partners.every((each) => seatOf(session, each)?.computer)) return null;
  const onClick = () => session.act({ type: "let_begin" }, { seat });
  const label = t("together.let_begin", { name: session.nameOf(partners[0]) });
  return h("div", { class: "actions" }, h(Button, { size: "small", icon: "computer", onClick }, label));
}

/**
 * On a shared device, a button for each side: to write its clue, or to look at its key.
 * A big screen holds no key, and takes down a clue that is said aloud (B1).
 * @param {Step & {writer?: string, onDictate: (seat: string) => void}} props
 */
export function PassTheDevice({ session, view, privacy, writer, onDictate }) {
  if (privacy.seat || view.phase === "over") return null;
  const buttons = TEAMS.flatMap((side) => {
    const actors = actorsAmong(session, view.sides[side]);
    if (writer && actors.includes(writer)) return [];
    const holder = actors.find((seat) => holds(session, seat));
    const seat = holder ?? actors[0];
    const onClick = () => (holder ? privacy.passTo(holder) : onDictate(seat));
    const name = seat && session.nameOf(seat);
    if (seat && view.phase === "clue" && view.to_move.includes(side))
      return h(Button, { kind: "primary", icon: "edit", onClick }, t("field.clue_from", { name }));
    return holder ? h(Button, { size: "small", icon: "key", onClick }, t("together.see_key", { name })) : [];
  });
  return buttons.length ? h("div", { class: "actions" }, buttons) : null;
}
