// Field before the deal: its board, and its players in their teams.

import { t } from "../../lib/text.js";
import { settingControls } from "../../play/settings.js";
import { gameUnderWay, ownSeat } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Segments } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { roleName, RoleTag } from "./role.js";
import { isFieldFull, TEAMS } from "./turns.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/kind.js").LineupProps} LineupProps */
/** @typedef {import("./role.js").Team} Team */

/** @param {LineupProps & {team: Team}} props */
function TeamList({ session, players, row, team }) {
  const { room, field, act } = session;
  const underWay = Boolean(gameUnderWay(session));
  const lineup = (underWay ? field : room.lobby)?.teams[team];
  const members = (lineup ? [lineup.captain, ...lineup.guessers] : []).flatMap((id) =>
    players.filter((seat) => seat.id === id),
  );
  const own = ownSeat(session);
  const full = isFieldFull(room.settings.board === "large", players.length);
  const captaincy = { name: t("seats.tag_captain"), icon: /** @type {const} */ ("key") };

  function choice() {
    if (!own || underWay || lineup?.captain === own.id) return null;
    if (full && !players.includes(own) && !own.watching) return null;
    const captain = members.includes(own);
    const onClick = () => act({ type: "choose_team", player: own.id, team, captain });
    return h(
      Button,
      { size: "small", onClick },
      t(captain ? "seats.be_captain" : "seats.join_team", { team }),
    );
  }

  return h(
    "section",
    { class: `stack team-list role-${team}` },
    h("div", { class: "row spread" }, h("h3", null, h(RoleTag, { role: team })), choice()),
    members.length
      ? h(
          "ul",
          { class: "plain-list seats" },
          members.map((seat) => row(seat, seat.id === lineup?.captain ? captaincy : undefined)),
        )
      : h("p", { class: "hint" }, t("seats.nobody")),
  );
}

/** @param {{session: Session, seat: import("../../session/types.js").Seat}} props */
function Placing({ session: { room, act }, seat }) {
  /** @type {(team: Team, captain: boolean) => unknown} */
  const choose = (team, captain) => act({ type: "choose_team", player: seat.id, team, captain });
  return [
    h(Segments, {
      label: t("seats.team"),
      options: TEAMS.map((value) => ({ value, label: roleName(value) })),
      value: seat.team,
      onChange: (team) => choose(team, false),
    }),
    room.lobby.teams[seat.team]?.captain !== seat.id &&
      h(Button, { icon: "key", onClick: () => choose(seat.team, true) }, t("seats.make_captain")),
  ];
}

/** @type {import("../../session/kind.js").LobbyParts} */
export const fieldLobby = {
  size: ({ board }) => t(board === "large" ? "lobby.large_size" : "lobby.field_size"),
  summary: ({ board }) => [t(`options.board_${board}_summary`)],
  Options: ({ session }) =>
    settingControls(session).segments("board", ["fresh", "starter", "large", "together"]),
  Lineup: (props) =>
    h(
      "div",
      { class: "team-lists" },
      TEAMS.map((team) => h(TeamList, { ...props, team })),
    ),
  drawLots: "seats.draw_teams",
  Placing,
  fixedWords: ({ board }) => board === "starter" && t("words.starter"),
};
