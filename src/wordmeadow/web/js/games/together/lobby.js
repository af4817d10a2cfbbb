// Field together before the deal: its difficulty, and its players on their sides.

import { t } from "../../lib/text.js";
import { settingControls } from "../../play/settings.js";
import { gameUnderWay, ownSeat } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Segments } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { fieldLobby } from "../field/lobby.js";
import { TEAMS } from "../field/turns.js";
import { SideTag } from "./role.js";
import { DIFFICULTIES, sideName } from "./sides.js";

/** @typedef {import("./sides.js").Side} Side */

/** @param {import("../../session/kind.js").LineupProps & {side: Side}} props */
function SideList({ session, players, row, side }) {
  const playing = gameUnderWay(session) ? session.together?.sides[side] : undefined;
  const members = players.filter(({ id, team }) => (playing ? playing.includes(id) : team === side));
  const own = ownSeat(session);
  const join = () => own && session.act({ type: "choose_team", player: own.id, team: side });
  const mayJoin = own && !playing && !members.includes(own);
  return h(
    "section",
    { class: `stack team-list role-${side}` },
    h(
      "div",
      { class: "row spread" },
      h("h3", null, h(SideTag, { side })),
      mayJoin && h(Button, { size: "small", onClick: join }, t("together.join", { side })),
    ),
    members.length
      ? h(
          "ul",
          { class: "plain-list seats" },
          members.map((seat) => row(seat)),
        )
      : h("p", { class: "hint" }, t("seats.nobody")),
  );
}

/** @type {import("../../session/kind.js").LobbyParts} */
export const togetherLobby = {
  size: () => t("together.size"),
  summary: ({ difficulty }) => [t(`options.difficulty_${difficulty}_summary`)],
  Options: ({ session }) => [
    h(fieldLobby.Options, { session }),
    settingControls(session).segments("difficulty", DIFFICULTIES),
  ],
  Lineup: (props) =>
    h(
      "div",
      { class: "team-lists" },
      TEAMS.map((side) => h(SideList, { ...props, side })),
    ),
  drawLots: "together.draw_sides",
  Placing: ({ session, seat }) =>
    h(Segments, {
      label: t("together.which_side"),
      options: TEAMS.map((value) => ({ value, label: sideName(value) })),
      value: seat.team,
      onChange: (team) => session.act({ type: "choose_team", player: seat.id, team }),
    }),
};
