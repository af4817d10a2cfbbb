// People, as the organiser sees them, and what can be done for one: moving, renaming, going on without, removing.

import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { Confirm, Dialog } from "../../../ui/dialog.js";
import { Form, Trouble } from "../../../ui/form.js";
import { Icon } from "../../../ui/icon.js";
import { NameField } from "../../../ui/name-field.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { order, useOrders } from "./desk.js";

/** @typedef {import("./desk.js").Attendee} Attendee */
/** @typedef {import("./desk.js").Overview} Overview */
/** @typedef {import("./desk.js").SheetProps} SheetProps */
/** @typedef {import("./desk.js").Desk & {people: Attendee[]}} ListProps */

/**
 * A name, with an icon as well as a colour for how its owner stands.
 * @param {{person: Attendee, inGame?: boolean}} props
 */
export function Name({ person: { name, away, awaited, playing, computer }, inGame }) {
  const watching = inGame && !playing;
  return h(
    "span",
    { class: classes("name", awaited && "awaited", away && "away", watching && "watching") },
    away && h(Icon, { name: "moon", label: t("event.tag_away") }),
    awaited && h(Icon, { name: "clock", label: t("event.tag_awaited") }),
    watching && !away && h(Icon, { name: "eye", label: t("event.tag_watching") }),
    computer && h(Icon, { name: "computer", label: t("event.tag_computer") }),
    h("bdi", null, name),
  );
}

/** @param {ListProps} props */
export function PersonButtons({ open, people }) {
  /** @param {Attendee} person */
  const item = (person) =>
    h(
      "li",
      { key: person.id },
      h(
        "button",
        { type: "button", "aria-haspopup": "dialog", onClick: () => open(personSheet(person.id)) },
        h(Name, { person }),
      ),
    );
  return h("ul", { class: "plain-list row person-buttons" }, people.map(item));
}

/** @param {ListProps} props */
export function PersonRows({ overview, open, people }) {
  /** @param {Attendee} person */
  const row = (person) =>
    h(
      "li",
      { key: person.id },
      h(
        "button",
        {
          class: "list-row",
          type: "button",
          "aria-haspopup": "dialog",
          onClick: () => open(personSheet(person.id)),
        },
        h(Icon, { name: person.computer ? "computer" : person.away ? "moon" : "person" }),
        h(
          "span",
          { class: "list-row-text" },
          h("bdi", null, person.name),
          h("span", { class: "hint" }, tagsOf(overview, person)),
        ),
        h(Icon, { name: "more" }),
      ),
    );
  return h("ul", { class: "plain-list" }, people.map(row));
}

/** @type {(overview: Overview, person: Attendee) => string} */
function tagsOf({ people, tables }, person) {
  const lender = people.find(({ id }) => id === person.lender);
  const inGame = tables.some(({ number, state }) => number === person.table && state === "playing");
  return [
    person.computer && t("event.tag_computer"),
    person.guest && (lender ? t("seats.tag_borrows", { name: lender.name }) : t("event.tag_guest")),
    person.awaited && t("event.tag_awaited"),
    inGame && !person.playing && t("event.tag_watching"),
    person.away && t("event.tag_away"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} id */
const personSheet = (id) => (/** @type {SheetProps} */ props) => {
  const person = props.overview.people.find((each) => each.id === id);
  useEffect(() => void (person || props.onClose()), [person]);
  return person ? h(PersonSheet, { ...props, person }) : null;
};

/** @param {SheetProps & {person: Attendee}} props */
function PersonSheet(props) {
  const { overview, open, onClose, person } = props;
  const [name, setName] = useState(person.name);
  const { finish, busy, problem } = useOrders(props);
  const tags = tagsOf(overview, person);
  return h(
    Dialog,
    { title: person.name, onClose },
    tags && h("p", { class: "muted" }, tags),
    h(Trouble, { text: problem }),
    person.playing &&
      !person.computer && [
        h(
          Button,
          {
            kind: person.away ? "primary" : undefined,
            disabled: busy,
            onClick: () => finish("go_on_without", { person: person.id }),
          },
          t("event.go_on_without", { name: person.name }),
        ),
        h("p", { class: "hint" }, t("event.go_on_without_hint")),
      ],
    overview.tables.length > 0 &&
      h(Destinations, { overview, person, onMove: (table) => finish("move", { person: person.id, table }) }),
    h(
      Form,
      { onSubmit: () => finish("rename", { person: person.id, name }) },
      h(
        NameField,
        { label: t("event.person_name"), value: name, onInput: setName },
        h(Button, { type: "submit", disabled: busy || name === person.name }, t("event.rename")),
      ),
    ),
    h(Button, { class: "grave", icon: "leave", onClick: () => open(removeSheet(person)) }, t("event.remove")),
  );
}

/** @param {{overview: Overview, person: Attendee, onMove: (table: number | null) => unknown}} props */
function Destinations({ overview: { tables, sizes }, person, onMove }) {
  /** @param {import("./desk.js").EventTable} table */
  const destination = ({ number, names }) =>
    h(
      Button,
      {
        key: number,
        size: "small",
        label: t("event.move_to", { table: number, count: names.length }),
        pressed: number === person.table,
        disabled: number === person.table || names.length >= sizes[2],
        onClick: () => onMove(number),
      },
      String(number),
    );
  return h(
    "fieldset",
    { class: "control" },
    h("legend", null, t("event.move")),
    h(
      "div",
      { class: "row destinations" },
      tables.map(destination),
      h(Button, { size: "small", icon: "plus", onClick: () => onMove(null) }, t("event.new_table")),
    ),
    person.playing && h("p", { class: "hint" }, t("event.move_hint")),
  );
}

/** @param {Attendee} person */
const removeSheet =
  ({ id, name }) =>
  (/** @type {SheetProps} */ { overview, onClose }) =>
    h(
      Confirm,
      {
        title: t("event.remove_question", { name }),
        confirm: t("event.remove"),
        danger: true,
        onConfirm: () => order(overview, "remove", { person: id }),
        onClose,
      },
      h("p", null, t("event.remove_warning")),
    );

/** @param {number | null} table */
export const guestSheet = (table) => (/** @type {SheetProps} */ props) => {
  const [name, setName] = useState("");
  const { finish, busy, problem } = useOrders(props);
  return h(
    Dialog,
    { title: t("event.add_guest"), onClose: props.onClose },
    h("p", { class: "muted" }, t("event.add_guest_hint")),
    h(
      Form,
      { onSubmit: () => finish("add_guest", { name, table }) },
      h(
        NameField,
        { label: t("event.person_name"), value: name, onInput: setName, problem, input: { autofocus: true } },
        h(Button, { kind: "primary", type: "submit", disabled: busy }, t("event.add")),
      ),
    ),
  );
};
