// The table while clues are being written (C11): who has finished, and who needs this device.

import { t } from "../../lib/text.js";
import { People, faceOf, holds, seatOf, soleSeat } from "../../play/seats.js";
import { Status } from "../../play/status.js";
import { Turn } from "../../play/turn.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { AS_DEALT } from "./cards.js";
import { Garden, progressOf } from "./garden.js";
import { someNames } from "./status.js";
import { TurnableBoard } from "./turnable-board.js";

/**
 * @param {import("./screen.js").Step & {hand: import("../../session/protocol.js").HandView | null,
 *   privacy: import("../../play/privacy.js").Privacy}} props
 */
export function Waiting({ session, view, hand, privacy, children }) {
  const names = someNames({ session, view }, view.awaited);
  const remaking = view.turn > 0;
  const isAwaited = (/** @type {string} */ seat) => view.awaited.includes(seat);
  const makers = remaking
    ? view.awaited
    : view.players.filter((seat) => view.lines.some(({ maker }) => maker === seat));
  const borrowers = privacy.seat ? [] : makers.filter((seat) => holds(session, seat));
  const next = borrowers.find(isAwaited);
  const me = soleSeat(session) ?? "";
  const onlySolves = !remaking && view.players.includes(me) && !makers.includes(me);
  const underWay = view.big_table ? "clover.makers_writing" : "clover.writing";

  const passButtons = borrowers
    .filter((seat) => isAwaited(seat) || !remaking)
    .map((seat) =>
      h(
        Button,
        {
          kind: seat === next ? "primary" : isAwaited(seat) ? undefined : "quiet",
          onClick: () => privacy.passTo(seat),
        },
        t(isAwaited(seat) ? "clover.pass_to_write" : "clover.pass_to_edit", { name: session.nameOf(seat) }),
      ),
    );
  /** @type {(seat: string) => import("./garden.js").Maker} */
  const standingOf = (seat) => ({
    ...faceOf(session, seat),
    written: session.written[seat] ?? 0,
    finished: !isAwaited(seat),
    away: seatOf(session, seat)?.away,
  });
  const reopen = () => privacy.seat && session.act({ type: "reopen" }, { seat: privacy.seat });

  return h(
    "div",
    { class: "play clover-writing" },
    h(
      Turn,
      null,
      h(Status, {
        title: remaking ? t("clover.remaking", { names }) : t(hand ? "clover.clues_in" : underWay),
        hint: next
          ? t("clover.pass_hint")
          : t(onlySolves ? "clover.your_turn_comes" : "clover.waiting_for_writers", { names }),
        yours: Boolean(next),
      }),
      hand
        ? h(TurnableBoard, { cards: hand.square, clues: hand.clues, positions: AS_DEALT })
        : h(Garden, { makers: makers.map(standingOf) }),
      h(
        "div",
        { class: "stack" },
        hand &&
          h(People, {
            session,
            seats: makers,
            label: t("clover.writers"),
            standing: (seat) =>
              isAwaited(seat)
                ? { note: progressOf(standingOf(seat)) }
                : { tone: "good", icon: "check", note: t("clover.has_finished") },
          }),
        passButtons,
        h(
          "div",
          { class: "actions" },
          hand && !remaking && h(Button, { icon: "edit", onClick: reopen }, t("clover.edit")),
          privacy.borrowed && h(Button, { icon: "eyeOff", onClick: privacy.finish }, t("clover.hide")),
        ),
      ),
    ),
    h("div", { class: "play-side stack" }, children),
  );
}
