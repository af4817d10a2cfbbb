import { t } from "../../lib/text.js";
import { People, seatOf, soleSeat } from "../../play/seats.js";
import { playing } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { RoleTag, roleName } from "./role.js";
import { isFieldFull, teamOf, TEAMS } from "./turns.js";

/**
 * Who is on which team. A watcher who has not seen the key may join one at once, as a guesser.
 * @param {import("./screen.js").Step} step
 */
export function Teams({ session, view }) {
  const { seats, seen_key: seenKey } = session.you;
  const me = soleSeat(session);
  const latecomer = seats.find((seat) => !teamOf(view, seat) && (!seenKey || seatOf(session, seat)?.guest));

  const lineups = TEAMS.map((team) => {
    const { captain, guessers } = view.teams[team];
    const join = () => session.act({ type: "join_team", team }, { seat: latecomer });
    return h(
      "section",
      { class: `lineup stack role-${team}` },
      h("h2", null, h(RoleTag, { role: team }), teamOf(view, me) === team && ` ${t("field.your_team")}`),
      h(People, {
        session,
        seats: [captain, ...guessers],
        label: roleName(team),
        standing: (seat) => seat === captain && { icon: "key", note: t("field.captain") },
      }),
      latecomer &&
        !isFieldFull(view.size === 5, playing(session).length) &&
        view.phase !== "over" &&
        h(
          Button,
          { size: "small", icon: "plus", onClick: join },
          t(me ? "field.join" : "field.add", { team, name: session.nameOf(latecomer) }),
        ),
    );
  });
  return h("div", { class: "lineups" }, lineups);
}
