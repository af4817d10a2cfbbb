// All that a device sees of a room until it has joined.

import { recall, remember } from "../../lib/remembered.js";
import { accepted, useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Avatar, NameChip } from "../../ui/avatar.js";
import { Button } from "../../ui/button.js";
import { Form, Trouble } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { Note } from "../../ui/note.js";
import { Page } from "../../ui/page.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Code } from "../people/invite.js";
import { Disconnected } from "./banners.js";

/** @typedef {import("../../session/protocol.js").DoorView} DoorView */
/** @typedef {import("../../session/types.js").Session["act"]} Act */

const QUIET = { quiet: true };

/** @param {{door: DoorView, act: Act, connected: boolean, removed: boolean, asScreen: boolean}} props */
export function Door({ door, act, connected, removed, asScreen }) {
  const [returning, setReturning] = useState(Boolean(door.claiming));
  const screen = useTask();
  const becomeScreen = () => screen.run(() => accepted(act({ type: "join_as_screen" }, QUIET)));
  useEffect(() => void (asScreen && !removed && becomeScreen()), []);

  const shut = door.locked ? t("refusal.room_locked") : door.full && t("door.full");
  const title = returning
    ? t("door.which_seat")
    : door.sent_by
      ? t("slow.sent_you", { name: door.sent_by })
      : t("door.title");
  const stopClaiming = () => {
    if (door.claiming) act({ type: "withdraw_claim" });
    setReturning(false);
  };
  const ways = [
    door.lost
      ? h(TakeBack, { door, act, seat: door.lost })
      : removed && h(Note, { tone: "warning" }, t("door.removed")),
    shut
      ? !door.lost && h(Note, { tone: "warning" }, shut)
      : h(JoinForm, { act, autofocus: !door.lost, people: door.people }),
    h(
      "div",
      { class: "stack door-ways" },
      door.people.length > 0 &&
        h(Button, { kind: "quiet", icon: "phone", onClick: () => setReturning(true) }, t("door.was_playing")),
      !door.locked &&
        !door.sent_by &&
        h(Button, { kind: "quiet", icon: "screen", onClick: becomeScreen }, t("door.as_screen")),
      h(Trouble, { text: screen.problem }),
    ),
    door.playing &&
      !shut &&
      h(Note, null, t(door.sent_by ? "slow.sent_pitch" : door.slow ? "slow.door_playing" : "door.playing")),
    door.people.length > 0 && [
      h("h2", { class: "caption" }, t("door.here")),
      h(
        "ul",
        { class: "plain-list row centred" },
        door.people.map(({ name, avatar }) => h("li", null, h(NameChip, { name, avatar }))),
      ),
    ],
  ];
  return h(
    Page,
    { title, width: "narrow", key: returning },
    h(Disconnected, { connected }),
    h(
      "div",
      { class: "panel stack door" },
      door.code && !door.sent_by && h(Code, { code: door.code }),
      h("h1", null, title),
      returning ? h(Claiming, { door, act, onBack: stopClaiming }) : ways,
    ),
  );
}

/** @param {{act: Act, autofocus?: boolean, people?: DoorView["people"], onJoined?: () => void}} props */
export function JoinForm({ act, autofocus, people = [], onJoined }) {
  const [name, setName] = useState(() => recall("name"));
  const { run, busy, problem } = useTask();
  const join = () =>
    run(async () => {
      await accepted(act({ type: "join", name }, QUIET));
      remember("name", name.trim());
      onJoined?.();
    });
  // With a remembered name, a keyboard that springs up would only be in the way.
  const [input] = useState(() => ({
    ref: (/** @type {HTMLElement | null} */ box) => autofocus && !name && box?.focus(),
  }));
  // Someone on a new phone will type their old name before they look for another way in.
  const known = people.some((person) => person.name.toLowerCase() === name.trim().toLowerCase());
  return h(
    Form,
    { onSubmit: join },
    h(NameField, { value: name, onInput: setName, problem, input }),
    problem && known && h("div", { role: "status" }, h(Note, null, t("door.is_it_you"))),
    h(Button, { kind: "primary", size: "large", type: "submit", disabled: busy }, t("door.join")),
  );
}

/** @param {{door: DoorView, act: Act, seat: string}} props */
function TakeBack({ door, act, seat }) {
  const name = door.people.find(({ id }) => id === seat)?.name;
  const onClick = () => act({ type: "claim_seat", player: seat });
  return h(
    "div",
    { class: "stack" },
    h(Note, { tone: "warning" }, t("door.lost", { name })),
    h(Button, { kind: "primary", size: "large", icon: "phone", onClick }, t("door.take_back")),
  );
}

/** @param {{door: DoorView, act: Act, onBack: () => void}} props */
function Claiming({ door, act, onBack }) {
  const [asked, setAsked] = useState(Boolean(door.claiming));
  const { run, problem } = useTask();
  /** @param {string} player */
  const claim = (player) =>
    run(async () => {
      setAsked(false);
      await accepted(act({ type: "claim_seat", player }, QUIET));
      setAsked(true);
    });
  const wanted = door.people.find(({ id }) => id === door.claiming);
  /** @param {DoorView["people"][number]} person */
  const seat = ({ id, name, avatar, away }) =>
    h(
      "li",
      { key: id },
      h(
        "button",
        { class: "list-row", type: "button", "aria-pressed": id === door.claiming, onClick: () => claim(id) },
        h(Avatar, { name, avatar }),
        h("bdi", { class: "list-row-text" }, name),
        away && h("span", { class: "hint" }, t("seats.tag_away")),
      ),
    );
  return h(
    "div",
    { class: "stack" },
    !wanted &&
      !asked &&
      h("p", { class: "muted" }, t(door.locked || door.slow ? "door.claim_hint_locked" : "door.claim_hint")),
    h(
      "div",
      { role: "status" },
      wanted && h(Note, null, t("door.claim_waiting", { name: wanted.name })),
      !wanted && asked && h(Note, { tone: "warning" }, t("door.claim_declined")),
    ),
    h(Trouble, { text: problem }),
    h("ul", { class: "plain-list" }, door.people.map(seat)),
    h(Button, { kind: "quiet", icon: "back", onClick: onBack }, t(wanted ? "door.withdraw" : "page.back")),
  );
}
