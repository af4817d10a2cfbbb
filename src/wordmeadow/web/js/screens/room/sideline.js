// What the room adds beside a game: a word for latecomers, and what comes next when it is over.

import { GAMES } from "../../games/kinds.js";
import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { gameUnderWay, isUnanswered, ownSeat, playing } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Note } from "../../ui/note.js";
import { Fragment, h } from "../../vendor/preact.js";
import { DailyResult } from "../daily/in-room.js";
import { DebriefButton } from "../history/in-room.js";
import { Invitation } from "../people/invite.js";

/** @typedef {import("../../session/types.js").Session} Session */

/**
 * @param {import("../../session/roles.js").RoomProps & {sofa: boolean, held: boolean}} props
 *   `held` is for a result that the rest of the table has left.
 */
export function Sideline({ session, open, sofa, held }) {
  const { table, room } = session;
  const over = !gameUnderWay(session);
  // Where the game needs the space, the header still shows the code.
  const inviting = sofa && !room.event && !room.settings.locked && !session.kind?.table.isCrowded?.(session);
  if (held) return over ? h(DebriefButton, { open }) : null;
  if (table?.posed) return over ? [h(DebriefButton, { open }), h(AfterPuzzle, { session })] : null;
  return h(
    Fragment,
    null,
    over && h(DebriefButton, { open }),
    over ? h(AfterGame, { session }) : h(Latecomer, { session }),
    inviting && h("div", { class: "panel side-invitation" }, h(Invitation, { session })),
  );
}

/** @param {{session: Session}} props */
function Latecomer({ session }) {
  const own = ownSeat(session);
  if (!own || own.watching || own.away || playing(session).includes(own.id)) return null;
  return h(Note, null, t(session.room.lobby.players.includes(own.id) ? "room.next_game" : "room.no_space"));
}

/** @param {{session: Session}} props */
function AfterGame({ session }) {
  const { room, you, act } = session;
  const { missing } = room.lobby;
  const absences = room.warnings.filter(({ reason }) => reason === "notice.will_sit_out");
  if (room.event) return h("p", { class: "muted centred" }, t("event.organiser_is_next"));
  if (!you.host) {
    const text = room.host
      ? t("room.host_is_next", { name: session.nameOf(room.host) })
      : t("room.screen_is_next");
    return h("p", { class: "muted centred" }, text);
  }
  const disabled = isUnanswered(session, "start") || isUnanswered(session, "close_game");
  /** @param {import("../../session/kind.js").Kind} other */
  function switchButton({ game }) {
    const onClick = () => {
      act({ type: "configure", game });
      act({ type: "close_game" });
    };
    return h(Button, { disabled, onClick }, t("room.switch_game", { game: t(`page.${game}`) }));
  }
  return h(
    "div",
    { class: "stack" },
    [...absences, ...missing].map((reason) => h(Note, { tone: "warning" }, worded(reason))),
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
      GAMES.filter(({ game }) => game !== room.settings.game).map(switchButton),
    ),
  );
}

/** @param {{session: Session}} props */
function AfterPuzzle({ session }) {
  const day = session.table?.posed?.day;
  return h(
    "div",
    { class: "stack" },
    day && h(DailyResult, { session, day }),
    h(Button, { icon: "home", href: "#/" }, t("room.more_games")),
  );
}
