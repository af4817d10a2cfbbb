// Who is in the room: the players, as their game lines them up, and then those who watch.

import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { gameUnderWay, isClaimable, isUnanswered, playing, seatsOf } from "../../session/roles.js";
import { Avatar } from "../../ui/avatar.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Note } from "../../ui/note.js";
import { Fragment, h } from "../../vendor/preact.js";
import { AddComputer } from "./add-computer.js";
import { BigScreens } from "./big-screens.js";
import { GuestSheet } from "./guest-sheet.js";
import { seatSheet } from "./seat-sheet.js";

/** @typedef {import("../../session/roles.js").RoomProps} RoomProps */
/** @typedef {import("../../session/kind.js").SeatRole} SeatRole */
/** @typedef {import("../../session/types.js").Seat} Seat */
/** @typedef {import("../../session/types.js").Session} Session */

/** @param {import("../../session/roles.js").SheetProps} props */
export function PlayersSheet({ session, open, onClose }) {
  return h(Dialog, { title: t("menu.players"), onClose }, h(Players, { session, open }));
}

/**
 * The line-up of the game under way, or else of the next.
 * @param {RoomProps} props
 */
export function Players({ session, open }) {
  const { room, you, act } = session;
  const underWay = Boolean(gameUnderWay(session));
  const players = underWay ? playing(session) : room.lobby.players;
  const { lobby } = (underWay && session.kind) || session.nextKind;
  const seats = seatsOf(session);
  const watchers = seats.filter(({ id }) => !players.includes(id));

  /** @type {import("../../session/kind.js").LineupProps["row"]} */
  const row = (seat, role) => h(SeatRow, { session, open, seat, role, key: seat.id });

  return h(
    Fragment,
    null,
    h(lobby.Lineup, { session, players: seats.filter(({ id }) => players.includes(id)), row }),
    watchers.length > 0 && [
      h("h3", { class: "caption" }, t("seats.watching")),
      h(
        "ul",
        { class: "plain-list seats" },
        watchers.map((seat) => row(seat)),
      ),
    ],
    h(BigScreens, { session, open }),
    room.warnings.map((warning) => h(Note, { tone: "warning" }, worded(warning))),
    you.host &&
      h(
        "div",
        { class: "button-grid seat-tools" },
        h(Button, { size: "small", icon: "plus", onClick: () => open(GuestSheet) }, t("seats.add_guest")),
        !underWay &&
          h(AddComputer, {
            session,
            label: t("seats.add_computer"),
            onAdd: () => act({ type: "add_computer" }),
          }),
        !underWay &&
          players.length > 2 &&
          h(
            Button,
            {
              size: "small",
              icon: "shuffle",
              disabled: isUnanswered(session, "draw_lots"),
              onClick: () => act({ type: "draw_lots" }),
            },
            t(lobby.drawLots),
          ),
      ),
  );
}

/**
 * @param {Session} session
 * @param {Seat} seat
 * @param {SeatRole} [role]
 */
function tagsOf({ room, you, nameOf }, seat, role) {
  return [
    role?.name,
    seat.id === you.own && t("seats.tag_you"),
    seat.id === room.host && t(room.host_lent ? "seats.tag_host_lent" : "seats.tag_host"),
    seat.computer && t("seats.tag_computer", { strength: t(`seats.${seat.computer}`) }),
    seat.needs_phone && t("seats.tag_needs_phone"),
    seat.guest &&
      !seat.needs_phone &&
      (seat.lender ? t("seats.tag_borrows", { name: nameOf(seat.lender) }) : t("seats.tag_shares")),
    seat.away && t("seats.tag_away"),
    seat.muted && t("seats.tag_muted"),
  ].filter(Boolean);
}

/** @param {RoomProps & {seat: Seat, role?: SeatRole}} props */
function SeatRow({ session, open, seat, role }) {
  const tags = tagsOf(session, seat, role);
  const content = [
    h(Avatar, { name: seat.name, avatar: seat.avatar, computer: Boolean(seat.computer) }),
    h(
      "span",
      { class: "list-row-text" },
      h("bdi", null, seat.name),
      tags.length > 0 &&
        h("span", { class: "hint" }, role?.icon && h(Icon, { name: role.icon }), " ", tags.join(" · ")),
    ),
  ];
  const { you } = session;
  const className = classes("list-row", seat.away && "away");
  return h(
    "li",
    null,
    you.host || you.seats.includes(seat.id) || isClaimable(session, seat)
      ? h(
          "button",
          {
            class: className,
            type: "button",
            "aria-haspopup": "dialog",
            onClick: () => open(seatSheet(seat.id)),
          },
          content,
          h(Icon, { name: "more" }),
        )
      : h("div", { class: className }, content),
  );
}
