// Who is who, and for whom this device may move.

import { t } from "../lib/text.js";
import { NameChip } from "../ui/avatar.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @typedef {import("../session/types.js").Session} Session */

/** @type {(session: Session, id: string | null) => import("../session/types.js").Seat | undefined} */
export const seatOf = ({ room }, id) => room.seats.find((seat) => seat.id === id);

/** @type {(session: Session, id: string) => import("../ui/avatar.js").Face} */
export function faceOf(session, id) {
  const seat = seatOf(session, id);
  return { name: session.nameOf(id), avatar: seat?.avatar, computer: Boolean(seat?.computer) };
}

/** @type {(session: Session, ids: readonly string[]) => string[]} */
export const namesOf = (session, ids) => ids.map((id) => session.nameOf(id));

/**
 * The one player who is looking at this device. A big screen has none, nor has a phone that is passed round.
 * @param {Session} session
 */
export const soleSeat = (session) => session.soleSeat;

/**
 * Whether `seat` can take its private steps here. A tab that shows only the table never offers one.
 * @type {(session: Session, seat: string) => boolean}
 */
export const holds = ({ you, tableOnly }, seat) => !tableOnly && you.seats.includes(seat);

/**
 * Those of `seats` for whom this device may make a public move (B1).
 * @type {(session: Session, seats: readonly string[]) => string[]}
 */
export const actorsAmong = ({ you }, seats) => seats.filter((seat) => you.acts_for.includes(seat));

/**
 * By card, the players other than `except` who hold or point at it.
 * @type {(session: Session, cards: number, except?: string | null) => import("../ui/avatar.js").Face[][]}
 */
export function handsOn(session, cards, except) {
  const here = session.room.seats.filter(({ away, gone }) => !away && !gone).map(({ id }) => id);
  const seats = Object.keys(session.points).filter((seat) => seat !== except && here.includes(seat));
  return Array.from({ length: cards }, (_, card) =>
    seats.filter((seat) => session.points[seat] === card).map((seat) => faceOf(session, seat)),
  );
}

/**
 * For which of `seats` this device is moving, and the control that changes it at a shared screen.
 * @param {Session} session
 * @param {readonly string[]} seats
 */
export function useActor(session, seats) {
  const [chosen, choose] = useState("");
  const actors = actorsAmong(session, seats);
  const present = actors.filter((seat) => !seatOf(session, seat)?.away);
  /** @type {string | undefined} */
  const actor = actors.includes(chosen) ? chosen : (present[0] ?? actors[0]);
  const picker =
    actors.length > 1 &&
    h(
      "label",
      { class: "acting" },
      t("play.acting_for"),
      h(
        "select",
        {
          value: actor,
          onChange: (/** @type {Event} */ event) =>
            choose(/** @type {HTMLSelectElement} */ (event.target).value),
        },
        actors.map((seat) => h("option", { value: seat }, session.nameOf(seat))),
      ),
    );
  return { actor, picker };
}

/** @typedef {Omit<Parameters<typeof NameChip>[0], keyof import("../ui/avatar.js").Face>} Standing */

/**
 * A row of players, each with how they stand. Being away is shown unless something else is.
 * @param {{session: Session, seats: readonly string[], label: string,
 *   standing: (seat: string) => Standing | false | undefined}} props
 */
export function People({ session, seats, label, standing }) {
  return h(
    "ul",
    { class: "people row plain-list", "aria-label": label },
    seats.map((id) => {
      const seat = seatOf(session, id);
      const stands = standing(id) || {};
      /** @type {Standing} */
      const shown = seat?.away && !stands.tone ? { tone: "faint", note: t("play.away") } : stands;
      return h("li", { key: id }, h(NameChip, { ...faceOf(session, id), ...shown }));
    }),
  );
}
