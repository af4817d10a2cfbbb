// Clover before the deal: its options, and its players in their order round the table.

import { t } from "../../lib/text.js";
import { settingControls } from "../../play/settings.js";
import { gameUnderWay } from "../../session/roles.js";
import { classes } from "../../ui/classes.js";
import { Segments, Select } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { countMakers, isBigTable, USUAL_MAKERS } from "./table-size.js";

/** @param {{session: import("../../session/types.js").Choosing}} props */
export const Decoys = ({ session }) =>
  h(Segments, {
    ...settingControls(session).bound("decoys"),
    hint: t("options.decoys_hint"),
    options: [1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
    value: session.room.settings.decoys,
  });

/** @param {{session: import("../../session/types.js").Choosing}} props */
function Options({ session }) {
  const { settings, lobby } = session.room;
  const { bound, toggle } = settingControls(session);
  return [
    h(Decoys, { session }),
    isBigTable(lobby.players.length) &&
      h(Select, {
        ...bound("makers"),
        hint: t("options.makers_hint"),
        options: lobby.players.map((_, at) => ({ value: at + 1, label: String(at + 1) })),
        value: countMakers(lobby.players.length, settings.makers),
      }),
    lobby.players.length > 0 &&
      h(Select, {
        ...bound("first"),
        options: [
          { value: null, label: t("options.first_by_lot") },
          ...lobby.players.map((value) => ({ value, label: session.nameOf(value) })),
        ],
        value: lobby.players.find((id) => id === settings.first) ?? null,
      }),
    toggle("remedy"),
    toggle("puzzle_night"),
  ];
}

/** @param {import("../../session/kind.js").LineupProps} props */
function Lineup({ session, players, row }) {
  const { settings, lobby } = session.room;
  const underWay = gameUnderWay(session) && session.clover;
  const makers = underWay ? underWay.lines.map(({ maker }) => maker) : lobby.picked;
  const big = underWay ? underWay.big_table : isBigTable(players.length);
  const someOnlySolve = big && players.some(({ id }) => !makers.includes(id));

  /** @type {(seat: string) => import("../../session/kind.js").SeatRole | undefined} */
  function roleOf(seat) {
    if (seat === settings.first) return { name: t("seats.tag_first") };
    return someOnlySolve && makers.includes(seat) ? { name: t("seats.tag_maker"), icon: "edit" } : undefined;
  }

  return [
    someOnlySolve && !underWay && h("p", { class: "hint" }, t("lobby.big_table", { count: makers.length })),
    h(
      "ul",
      { class: classes("plain-list seats ring", big && "big") },
      players.map((seat) => row(seat, roleOf(seat.id))),
      !underWay &&
        Array.from({ length: USUAL_MAKERS - players.length }, () =>
          h("li", { class: "free-seat", "aria-hidden": true }, t("seats.free")),
        ),
    ),
  ];
}

/** @type {import("../../session/kind.js").LobbyParts} */
export const cloverLobby = {
  size: () => t("lobby.clover_size"),
  summary: ({ decoys, makers, puzzle_night, remedy }) => [
    t("options.decoy_count", { count: decoys }),
    makers !== USUAL_MAKERS && t("options.makers_summary", { count: makers }),
    puzzle_night && t("options.puzzle_night"),
    !remedy && t("options.no_remedy"),
  ],
  Options,
  Lineup,
  drawLots: "seats.draw_seats",
};
