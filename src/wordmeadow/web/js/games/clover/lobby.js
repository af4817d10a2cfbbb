// Clover before the deal: its options, and its players in their order round the table.

import { t } from "../../lib/text.js";
import { settingControls } from "../../play/settings.js";
import { gameUnderWay } from "../../session/roles.js";
import { Segments, Select } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";

const MOST_PLAYERS = 6;

/** @param {{session: import("../../session/types.js").Choosing}} props */
function Options({ session }) {
  const { settings, lobby } = session.room;
  const { bound, toggle } = settingControls(session);
  return [
    h(Segments, {
      ...bound("decoys"),
      hint: t("options.decoys_hint"),
      options: [1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      value: settings.decoys,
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
  const { first } = session.room.settings;
  return h(
    "ul",
    { class: "plain-list seats ring" },
    players.map((seat) => row(seat, seat.id === first ? { name: t("seats.tag_first") } : undefined)),
    !gameUnderWay(session) &&
      Array.from({ length: MOST_PLAYERS - players.length }, () =>
        h("li", { class: "free-seat", "aria-hidden": true }, t("seats.free")),
      ),
  );
}

/** @type {import("../../session/kind.js").LobbyParts} */
export const cloverLobby = {
  size: () => t("lobby.clover_size"),
  summary: ({ decoys, puzzle_night, remedy }) => [
    t("options.decoy_count", { count: decoys }),
    puzzle_night && t("options.puzzle_night"),
    !remedy && t("options.no_remedy"),
  ],
  Options,
  Lineup,
  drawLots: "seats.draw_seats",
};
