// Everything that can be done about one seat: by its holder, by the host, or by whoever wants it back.

import { computersKnow } from "../../lib/api.js";
import { remember } from "../../lib/remembered.js";
import { accepted, useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { gameUnderWay, isClaimable, playing, seatsOf } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Confirm, Dialog } from "../../ui/dialog.js";
import { Form, Segments, Switch } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { AvatarChoice } from "./avatar-choice.js";
import { RemovalWarning } from "./leaving.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {{session: Session, seat: import("../../session/types.js").Seat}} SeatProps */

/** @param {string} id */
export const seatSheet = (id) => (/** @type {import("../../session/roles.js").SheetProps} */ props) =>
  h(SeatSheet, { ...props, id });

/** @param {import("../../session/roles.js").SheetProps & {id: string}} props */
function SeatSheet({ session, onClose, id }) {
  const { you, act } = session;
  const seat = seatsOf(session).find((each) => each.id === id);
  const [removing, setRemoving] = useState(false);
  useEffect(() => void (seat || onClose()), [seat]);
  if (!seat) return null;

  const { name } = seat;
  const held = you.seats.includes(id);
  const inGame = playing(session).includes(id);
  /** @param {import("../../session/types.js").Action} action */
  const finishWith = (action) => {
    onClose();
    act(action);
  };

  if (removing) {
    const remove = () => act({ type: "remove", player: id });
    return h(
      Confirm,
      {
        title: t("seats.remove_question", { name }),
        confirm: t("seats.remove"),
        danger: true,
        onConfirm: remove,
        onClose,
      },
      h(RemovalWarning, { session, seat }),
    );
  }
  if (session.room.event) return h(Dialog, { title: name, onClose }, h(AvatarChoice, { session, seat }));
  const mayClaim = isClaimable(session, seat);
  const awaited = gameUnderWay(session)?.awaited.includes(id);
  const mayNudge = you.host && session.room.settings.slow && awaited && !held && !seat.computer;
  const mayHost = you.host && !held && !seat.guest && !seat.computer;
  return h(
    Dialog,
    { title: name, onClose },
    mayNudge &&
      h(Button, { icon: "bell", onClick: () => finishWith({ type: "nudge", player: id }) }, t("slow.nudge")),
    you.host && inGame && id !== you.own && h(HandOver, { session, seat, finishWith }),
    (you.host || held) && [
      h(Rename, { session, seat }),
      h(AvatarChoice, { session, seat }),
      !gameUnderWay(session) && h(Placing, { session, seat }),
      h(Standing, { session, seat }),
    ],
    mayClaim &&
      !you.host &&
      h("p", { class: "muted" }, t(seat.guest ? "seats.lend_hint" : "seats.claim_hint")),
    h(
      "div",
      { class: "button-grid" },
      mayHost &&
        h(
          Button,
          { icon: "crown", onClick: () => finishWith({ type: "make_host", player: id }) },
          t("seats.make_host"),
        ),
      mayClaim &&
        h(
          Button,
          { icon: "phone", onClick: () => finishWith({ type: "claim_seat", player: id }) },
          t(seat.guest ? "seats.lend" : "seats.claim"),
        ),
      (you.host || held) &&
        id !== you.own &&
        h(
          Button,
          {
            class: "grave",
            icon: "trash",
            onClick: () =>
              seat.computer && !inGame ? finishWith({ type: "remove", player: id }) : setRemoving(true),
          },
          t("seats.remove"),
        ),
    ),
  );
}

/** @param {SeatProps} props */
function Rename({ session, seat }) {
  const [name, setName] = useState(seat.name);
  const { run, problem } = useTask();
  const rename = () =>
    run(async () => {
      await accepted(session.act({ type: "rename", player: seat.id, name }, { quiet: true }));
      if (seat.id === session.you.own) remember("name", name.trim());
    });
  return h(
    Form,
    { onSubmit: rename },
    h(
      NameField,
      { label: t("seats.name"), value: name, onInput: setName, problem },
      h(Button, { type: "submit", disabled: name === seat.name }, t("seats.rename")),
    ),
  );
}

/**
 * Where a seat is in the next game: its team and role, and its place in the order.
 * @param {SeatProps} props
 */
function Placing({ session, seat }) {
  const { you, act } = session;
  const order = seatsOf(session).map(({ id }) => id);
  const place = order.indexOf(seat.id);
  const { Placing: InGame } = session.nextKind.lobby;
  /** @type {(step: number, icon: "up" | "down") => import("preact").ComponentChild} */
  const mover = (step, icon) => {
    const other = order[place + step];
    const swapped = order.map((id) => (id === seat.id ? other : id === other ? seat.id : id));
    const onClick = () => act({ type: "reorder", order: swapped });
    return h(Button, { icon, label: t(`seats.move_${icon}`), disabled: !other, onClick });
  };
  return h(
    Fragment,
    null,
    InGame && h(InGame, { session, seat }),
    you.host &&
      order.length > 1 &&
      h(
        "div",
        { class: "row spread" },
        h("b", { role: "status" }, t("seats.place", { place: place + 1, count: order.length })),
        h("div", { class: "row" }, mover(-1, "up"), mover(1, "down")),
      ),
  );
}

/** @param {SeatProps} props */
function Standing({ session, seat }) {
  const { you, act } = session;
  const player = seat.id;
  /** @type {(name: "watching" | "away" | "muted", action: (on: boolean) => import("../../session/types.js").Action) => import("preact").ComponentChild} */
  const toggle = (name, action) =>
    h(Switch, {
      label: t(`seats.is_${name}`),
      hint: t(`seats.is_${name}_hint`),
      on: seat[name],
      onChange: (on) => act(action(on)),
    });
  if (seat.computer) {
    return h(Segments, {
      label: t("seats.strength"),
      options: ["gentle", "steady", "sharp"].map((value) => ({ value, label: t(`seats.${value}`) })),
      value: seat.computer,
      onChange: (strength) => act({ type: "set_strength", player, strength }),
    });
  }
  return h(
    Fragment,
    null,
    toggle("watching", (watching) => ({ type: "watch", player, watching })),
    toggle("away", (away) => ({ type: "mark_away", player, away })),
    you.host &&
      !seat.guest &&
      (player !== you.own || seat.muted) &&
      toggle("muted", (muted) => ({ type: "mute", player, muted })),
  );
}

/** @param {SeatProps & {finishWith: (action: import("../../session/types.js").Action) => void}} props */
function HandOver({ session, seat, finishWith }) {
  if (!seat.away && !seat.guest && !seat.computer) return h("p", { class: "hint" }, t("seats.away_first"));
  const taken = [...playing(session), ...session.you.seats];
  const heirs = seatsOf(session).filter(
    ({ id, computer, away }) => !taken.includes(id) && !computer && !away,
  );
  const computer = !seat.computer && computersKnow(session.table?.language);
  /** @type {(to: string | null, text: string) => import("preact").ComponentChild} */
  const give = (to, text) =>
    h(
      Button,
      {
        icon: to ? "person" : "computer",
        onClick: () => finishWith({ type: "hand_over", player: seat.id, to }),
      },
      text,
    );
  if (!computer && !heirs.length) return null;
  return h(
    "section",
    { class: "stack well" },
    h("h3", null, t("seats.hand_over")),
    h("p", { class: "hint" }, t("seats.hand_over_hint", { name: seat.name })),
    heirs.map(({ id, name }) => give(id, t("seats.hand_to", { name }))),
    computer && give(null, t("seats.hand_to_computer")),
  );
}
