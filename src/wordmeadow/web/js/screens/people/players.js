// Who is in the room: in seat order for Clover, in teams for Field, and then those who watch.

import { RoleTag } from "../../games/field/role.js";
import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import {
  gameUnderWay,
  isClaimable,
  isFieldFull,
  isUnanswered,
  ownSeat,
  playing,
  seatsOf,
} from "../../session/roles.js";
import { Avatar } from "../../ui/avatar.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Note } from "../../ui/note.js";
import { Fragment, h } from "../../vendor/preact.js";
import { GuestSheet } from "./guest-sheet.js";
import { seatSheet } from "./seat-sheet.js";

/** @typedef {import("../../session/roles.js").RoomProps} RoomProps */
/** @typedef {import("../../session/types.js").Seat} Seat */
/** @typedef {import("../../session/types.js").Session} Session */

const MOST_IN_CLOVER = 6;

/** @param {import("../../session/roles.js").SheetProps} props */
export function PlayersSheet({ session, open, onClose }) {
  return h(Dialog, { title: t("menu.players"), onClose }, h(Players, { session, open }));
}

/**
 * The line-up of the game under way, or else of the next.
 * @param {RoomProps} props
 */
export function Players({ session, open }) {
  const { room, field, you, act } = session;
  const underWay = Boolean(gameUnderWay(session));
  const players = underWay ? playing(session) : room.lobby.players;
  const teams = underWay ? field?.teams : room.settings.game === "field" ? room.lobby.teams : undefined;
  const seats = seatsOf(session);
  const watchers = seats.filter(({ id }) => !players.includes(id));
  const own = ownSeat(session);
  const full = isFieldFull(room.settings.board === "large", players);
  const mayJoin = own && !underWay && (players.includes(own.id) || own.watching || !full);

  /** @type {(seat: Seat, captain?: string) => import("preact").ComponentChild} */
  const row = (seat, captain) =>
    h(SeatRow, { session, open, seat, captain: seat.id === captain, key: seat.id });
  /** @type {(members: Seat[], captain?: string) => import("preact").ComponentChild} */
  const rows = (members, captain) =>
    h(
      "ul",
      { class: "plain-list seats" },
      members.map((seat) => row(seat, captain)),
    );

  /** @param {"A" | "B"} team */
  function teamList(team) {
    const lineup = teams?.[team];
    const members = lineup ? [lineup.captain, ...lineup.guessers] : [];
    /** @type {(text: string, captain: boolean) => import("preact").ComponentChild} */
    const choose = (text, captain) =>
      h(
        Button,
        { size: "small", onClick: () => act({ type: "choose_team", player: own?.id, team, captain }) },
        text,
      );
    const mine = own && members.includes(own.id);
    return h(
      "section",
      { class: `stack team-list role-${team}` },
      h(
        "div",
        { class: "row spread" },
        h("h3", null, h(RoleTag, { role: team })),
        mayJoin && !mine && choose(t("seats.join_team", { team }), false),
        mine && !underWay && lineup?.captain !== own.id && choose(t("seats.be_captain"), true),
      ),
      members.length
        ? rows(
            members.flatMap((id) => seats.filter((seat) => seat.id === id)),
            lineup?.captain,
          )
        : h("p", { class: "hint" }, t("seats.nobody")),
    );
  }

  return h(
    Fragment,
    null,
    teams
      ? h("div", { class: "team-lists" }, teamList("A"), teamList("B"))
      : h(
          "ul",
          { class: "plain-list seats ring" },
          seats.filter(({ id }) => players.includes(id)).map((seat) => row(seat)),
          !underWay &&
            Array.from({ length: MOST_IN_CLOVER - players.length }, () =>
              h("li", { class: "free-seat", "aria-hidden": true }, t("seats.free")),
            ),
        ),
    watchers.length > 0 && [h("h3", { class: "caption" }, t("seats.watching")), rows(watchers)],
    room.warnings.map((warning) => h(Note, { tone: "warning" }, worded(warning))),
    you.host &&
      h(
        "div",
        { class: "button-grid seat-tools" },
        h(Button, { size: "small", icon: "plus", onClick: () => open(GuestSheet) }, t("seats.add_guest")),
        !underWay &&
          h(
            Button,
            { size: "small", icon: "computer", onClick: () => act({ type: "add_computer" }) },
            t("seats.add_computer"),
          ),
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
            t(teams ? "seats.draw_teams" : "seats.draw_seats"),
          ),
      ),
  );
}

/**
 * @param {Session} session
 * @param {Seat} seat
 * @param {boolean} captain
 */
function tagsOf({ room, you, nameOf }, seat, captain) {
  const first = room.settings.game === "clover" && room.settings.first === seat.id;
  return [
    captain && t("seats.tag_captain"),
    seat.id === you.own && t("seats.tag_you"),
    seat.id === room.host && t("seats.tag_host"),
    first && t("seats.tag_first"),
    seat.computer && t("seats.tag_computer", { strength: t(`seats.${seat.computer}`) }),
    seat.guest &&
      (seat.lender ? t("seats.tag_borrows", { name: nameOf(seat.lender) }) : t("seats.tag_shares")),
    seat.away && t("seats.tag_away"),
    seat.muted && t("seats.tag_muted"),
  ].filter(Boolean);
}

/** @param {RoomProps & {seat: Seat, captain: boolean}} props */
function SeatRow({ session, open, seat, captain }) {
  const tags = tagsOf(session, seat, captain);
  const content = [
    h(Avatar, { name: seat.name, computer: Boolean(seat.computer) }),
    h(
      "span",
      { class: "list-row-text" },
      h("bdi", null, seat.name),
      tags.length > 0 &&
        h("span", { class: "hint" }, captain && h(Icon, { name: "key" }), " ", tags.join(" · ")),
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
