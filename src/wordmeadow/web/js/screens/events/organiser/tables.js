// Every table at a glance: how far it has come, whom it waits for, and who is cut off. It shows no score (B4).

import { worded } from "../../../lib/api.js";
import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { Dialog } from "../../../ui/dialog.js";
import { Trouble } from "../../../ui/form.js";
import { Icon } from "../../../ui/icon.js";
import { Note } from "../../../ui/note.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { AddComputer } from "../../people/add-computer.js";
import { order, peopleAt, tablesPlaying, useOrders } from "./desk.js";
import { guestSheet, Name, PersonButtons, PersonRows } from "./people.js";
import { choosing } from "./set-up.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Overview} Overview */
/** @typedef {import("./desk.js").EventTable} EventTable */

/** Beyond these numbers of tables, the cards are drawn smaller. */
const CROWDS = { several: 6, many: 12, throng: 24 };
const CLOCK_MS = 15_000;

/** @param {Desk & {clockOffset: number}} props */
export function Tables({ clockOffset, ...desk }) {
  const { overview } = desk;
  const { tables, line } = overview;
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  const now = Date.now() / 1000 + clockOffset;
  const crowd = Object.entries(CROWDS).map(([name, beyond]) => tables.length > beyond && name);
  return h(
    "div",
    { class: "stack overview" },
    h(Heading, { overview }),
    line && h(Note, null, t("event.line_shown", { text: line.text })),
    h(Latecomers, desk),
    h(
      "ul",
      { class: classes("plain-list event-tables", ...crowd), "aria-label": t("event.tables") },
      tables.map((table) => h("li", { key: table.number }, h(TableCard, { ...desk, table, now }))),
    ),
  );
}

/** @param {{overview: Overview}} props */
function Heading({ overview }) {
  const { stage, round, paused, tables, people, count } = overview;
  const [playing, away] = [tablesPlaying(overview), people.filter((person) => person.away).length];
  const state = paused ? "paused" : playing ? "playing" : "over";
  const facts = [
    t("event.people", { count }),
    playing
      ? t("event.tables_playing", { playing, count: tables.length })
      : t("event.table_count", { count: tables.length }),
  ];
  return h(
    "div",
    { class: "row overview-heading" },
    h(
      "h1",
      { "aria-live": "polite" },
      stage === "gathering" ? t("event.find_table") : t(`event.round_${state}`, { round }),
    ),
    h("p", { class: "muted" }, facts.join(" · ")),
    playing > 0 && h("p", { class: "name awaited" }, h(Icon, { name: "clock" }), t("event.key_awaited")),
    away > 0 &&
      h("p", { class: "name away" }, h(Icon, { name: "moon" }), t("event.key_away", { count: away })),
  );
}

/** @param {Desk} desk */
function Latecomers(desk) {
  const people = peopleAt(desk.overview, null);
  if (!people.length) return null;
  return h(
    "section",
    { class: "panel row latecomers" },
    h("h2", { class: "caption" }, t("event.no_table_yet")),
    h(PersonButtons, { ...desk, people }),
    h(
      Button,
      { kind: "sunny", size: "small", onClick: () => order(desk.overview, "seat_latecomers") },
      t("event.seat_them", { count: people.length }),
    ),
  );
}

/** @type {(overview: Overview, table: EventTable) => string} */
function standing({ stage }, { progress, state, obstacles }) {
  if (progress) return worded(progress);
  if (state === "finished") return t("event.finished");
  return obstacles.length ? worded(obstacles[0]) : stage === "gathering" ? "" : t("event.not_dealt");
}

/** @param {Desk & {table: EventTable, now: number}} props */
function TableCard({ overview, open, table, now }) {
  const { number, state, since, obstacles } = table;
  const people = peopleAt(overview, number);
  const minutes = state === "playing" && !overview.paused ? Math.floor((now - since) / 60) : 0;
  const stuck =
    people.some(({ away, awaited }) => away && awaited) || (state === "waiting" && obstacles.length > 0);
  return h(
    "button",
    {
      class: classes("event-table", stuck && "stuck"),
      "data-state": state,
      type: "button",
      "aria-haspopup": "dialog",
      "data-meaning": `table ${number}`,
      onClick: () => open(tableSheet(number)),
    },
    h(
      "span",
      { class: "event-table-head" },
      h("b", { class: "display" }, t("event.table", { table: number })),
      state === "finished" && h(Icon, { name: "check" }),
      minutes > 0 && h("span", { class: "event-table-time" }, t("event.minutes", { count: minutes })),
    ),
    h("span", { class: "event-table-standing" }, standing(overview, table)),
    h(
      "span",
      { class: "event-table-names" },
      people.map((person) => h(Name, { key: person.id, person, inGame: state === "playing" })),
    ),
  );
}

/** @param {number} number */
const tableSheet = (number) => (/** @type {import("./desk.js").SheetProps} */ props) => {
  const { overview, open, onClose } = props;
  const table = overview.tables.find((each) => each.number === number);
  const { finish, busy, problem } = useOrders(props);
  useEffect(() => void (table || onClose()), [table]);
  if (!table) return null;
  const { room, state, deal, obstacles } = table;
  const mayDeal = overview.stage === "playing" && state !== "playing" && !obstacles.length;
  return h(
    Dialog,
    { title: t("event.table", { table: number }), onClose },
    state !== "waiting" && h("p", { class: "muted" }, standing(overview, table)),
    obstacles.map((obstacle) => h(Note, { tone: "warning" }, worded(obstacle))),
    h(
      "div",
      { class: "button-grid" },
      room &&
        h(
          Button,
          { kind: "sunny", icon: "eye", href: `#/event/${overview.event}/${number}` },
          t("event.look_in"),
        ),
      mayDeal &&
        h(
          Button,
          {
            kind: "primary",
            icon: "play",
            disabled: busy,
            onClick: () => finish("deal_again", { table: number, after: deal }),
          },
          t(room ? "event.deal_again" : "event.deal"),
        ),
    ),
    h(PersonRows, { overview, open, people: peopleAt(overview, number) }),
    h(
      "div",
      { class: "button-grid" },
      h(
        Button,
        { size: "small", icon: "plus", onClick: () => open(guestSheet(number)) },
        t("event.add_guest"),
      ),
      h(AddComputer, {
        session: choosing(overview),
        label: t("event.add_computer"),
        onAdd: () => order(overview, "add_computer", { table: number }),
      }),
    ),
    h(Trouble, { text: problem }),
  );
};
