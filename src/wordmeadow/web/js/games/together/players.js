import { t } from "../../lib/text.js";
import { People, seatOf, soleSeat } from "../../play/seats.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { other, TEAMS } from "../field/turns.js";
import { SideTag } from "./role.js";
import { sideName, sideOf } from "./sides.js";

/**
 * Who is on which side. A watcher may join a side at once, unless they have seen the other's key.
 * @param {import("./screen.js").Step} step
 */
export function Sides({ session, view }) {
  const me = soleSeat(session);
  const watchers = view.phase === "over" ? [] : session.you.seats.filter((seat) => !sideOf(view, seat));

  const lineups = TEAMS.map((side) => {
    const seen = session.you.seen_sides.includes(other(side));
    const latecomer = watchers.find((seat) => !seen || seatOf(session, seat)?.guest);
    const join = () => session.act({ type: "join_team", team: side }, { seat: latecomer });
    return h(
      "section",
      { class: `lineup stack role-${side}` },
      h("h2", null, h(SideTag, { side }), sideOf(view, me) === side && ` ${t("field.your_team")}`),
      h(People, { session, seats: view.sides[side], label: sideName(side), standing: () => undefined }),
      latecomer &&
        h(
          Button,
          { size: "small", icon: "plus", onClick: join },
          t(me ? "together.join" : "field.add", { side, name: session.nameOf(latecomer) }),
        ),
    );
  });
  return h("div", { class: "lineups" }, lineups);
}
