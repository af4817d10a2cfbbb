// What a seat's going would do, in the server's own words, so that no dialog promises something else.

import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { playing, seatsOf } from "../../session/roles.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {{session: import("../../session/types.js").Session}} SessionProps */

/** @param {SessionProps & {seat: string}} props */
function Effect({ session, seat }) {
  if (!playing(session).includes(seat)) return null;
  const effect = session.table?.leaving[seat];
  return h("p", null, effect ? worded(effect) : t("leaving.goes_on"));
}

/** @param {SessionProps & {seat: import("../../session/types.js").Seat}} props */
export function RemovalWarning({ session, seat }) {
  const names = seatsOf(session)
    .filter(({ lender }) => lender === seat.id)
    .map(({ name }) => name);
  return h(
    Fragment,
    null,
    h(Effect, { session, seat: seat.id }),
    !seat.computer && !seat.guest && h("p", null, t("seats.remove_warning")),
    seat.guest && !playing(session).includes(seat.id) && h("p", null, t("seats.remove_guest")),
    names.length > 0 && h("p", null, t("seats.remove_lender", { names, count: names.length })),
  );
}

/** @param {SessionProps} props */
export function LeavingWarning({ session }) {
  const inGame = session.you.seats.filter((seat) => playing(session).includes(seat));
  return h(
    Fragment,
    null,
    h("p", null, t("menu.leave_warning")),
    inGame.length > 1 ? h("p", null, t("leaving.several")) : h(Effect, { session, seat: inGame[0] }),
  );
}
