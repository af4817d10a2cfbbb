// What the room adds beside a game: a way in for latecomers, and what comes next when it is over.

import { worded } from "../api.js";
import { RoleTag } from "../field/role.js";
import { t } from "../text.js";
import { Button } from "../ui/button.js";
import { Note } from "../ui/note.js";
import { Fragment, h } from "../vendor/preact.js";
import { DailyResult } from "./daily-result.js";
import { Invitation } from "./invite.js";
import { gameUnderWay, isUnanswered, ownSeat, playing, seatsOf } from "./roles.js";

/** @typedef {import("../session-type.js").Session} Session */

const MOST_ON_SMALL_FIELD = 8;

/** @param {import("./roles.js").RoomProps & {sofa: boolean}} props */
export function Sideline({ session, sofa }) {
  const { table, room } = session;
  const over = !gameUnderWay(session);
  if (table?.posed) return over ? h(AfterPuzzle, { session }) : null;
  return h(
    Fragment,
    null,
    over ? h(AfterGame, { session }) : h(Latecomers, { session }),
    sofa && !room.settings.locked && h("div", { class: "panel side-invitation" }, h(Invitation, { session })),
  );
}

/** @param {{session: Session}} props */
function Latecomers({ session }) {
  const { field, you, act } = session;
  const players = playing(session);
  const late = seatsOf(session).filter(({ id }) => you.seats.includes(id) && !players.includes(id));
  const space = field && (field.size === 5 || players.length < MOST_ON_SMALL_FIELD);
  const joiner = space && late.find(({ guest }) => guest || !you.seen_key);
  if (!joiner) {
    const own = ownSeat(session);
    if (!own || !late.includes(own) || own.watching) return null;
    return h(Note, null, t(session.room.lobby.players.includes(own.id) ? "room.next_game" : "room.no_space"));
  }
  /** @param {"A" | "B"} team */
  const join = (team) =>
    h(
      Button,
      {
        disabled: isUnanswered(session, "join_team"),
        onClick: () => act({ type: "join_team", team }, { seat: joiner.id }),
      },
      t("room.join"),
      " ",
      h(RoleTag, { role: team }),
    );
  return h(
    "div",
    { class: "panel stack" },
    h("p", null, t("room.join_now", { name: joiner.name })),
    h("div", { class: "button-grid" }, join("A"), join("B")),
  );
}

/** @param {{session: Session}} props */
function AfterGame({ session }) {
  const { room, you, act } = session;
  const { missing } = room.lobby;
  if (!you.host) {
    const text = room.host
      ? t("room.host_is_next", { name: session.nameOf(room.host) })
      : t("room.screen_is_next");
    return h("p", { class: "muted centred" }, text);
  }
  const disabled = isUnanswered(session, "start") || isUnanswered(session, "close_game");
  const other = room.settings.game === "clover" ? "field" : "clover";
  const switchGame = () => {
    act({ type: "configure", game: other });
    act({ type: "close_game" });
  };
  return h(
    "div",
    { class: "stack" },
    missing.map((obstacle) => h(Note, { tone: "warning" }, worded(obstacle))),
    !missing.length &&
      h(
        Button,
        { kind: "primary", size: "large", icon: "play", disabled, onClick: () => act({ type: "start" }) },
        t("room.play_again"),
      ),
    h(
      "div",
      { class: "button-grid" },
      h(Button, { disabled, onClick: () => act({ type: "close_game" }) }, t("room.to_lobby")),
      h(Button, { disabled, onClick: switchGame }, t("room.switch_game", { game: t(`page.${other}`) })),
    ),
  );
}

/** @param {{session: Session}} props */
function AfterPuzzle({ session }) {
  const [day, puzzle] = [session.table?.posed?.day, session.clover?.debrief[0]];
  return h(
    "div",
    { class: "stack" },
    day && puzzle && h(DailyResult, { day, puzzle }),
    h(Button, { icon: "home", href: "#/" }, t("room.more_games")),
  );
}
