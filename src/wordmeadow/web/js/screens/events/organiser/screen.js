// The organiser's page. It may be on the projector at any moment, so it shows nothing private unasked.

import { go } from "../../../lib/navigation.js";
import { t } from "../../../lib/text.js";
import { Banner } from "../../../ui/banner.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { lazy } from "../../../ui/lazy.js";
import { HomeLink, useFreshScene, useTitle } from "../../../ui/page.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { Disconnected } from "../../room/banners.js";
import { RoomScreen } from "../../room/screen.js";
import { useWakeLock } from "../../room/wake-lock.js";
import { Controls } from "./controls.js";
import { order } from "./desk.js";
import { Gathering, WayIn } from "./gathering.js";
import { MenuSheet } from "./menu.js";
import { Tables } from "./tables.js";

/** @typedef {import("./desk.js").Overview} Overview */
/** @typedef {import("./desk.js").Desk} Desk */

const Results = lazy(async () => (await import("./results.js")).Results, "walk", "history");

/** @param {{overview: Overview, part?: string, clockOffset: number, connected: boolean}} props */
export function Organiser({ overview, part, clockOffset, connected }) {
  useWakeLock(true);
  if (part === "results") return h(Results, { overview });
  return part
    ? h(LookIn, { overview, number: Number(part) })
    : h(Board, { overview, clockOffset, connected });
}

/** @param {{overview: Overview, clockOffset: number, connected: boolean}} props */
function Board({ overview, clockOffset, connected }) {
  const [{ Sheet }, setShown] = useState(/** @type {{Sheet?: Parameters<Desk["open"]>[0]}} */ ({}));
  /** @type {Desk} */
  const desk = { overview, open: (sheet) => setShown({ Sheet: sheet }) };
  // A sheet that has just opened another must not close that one.
  const onClose = () => setShown((shown) => (shown.Sheet === Sheet ? {} : shown));
  const seated = overview.tables.length > 0;
  const main = useFreshScene(seated);
  useTitle(overview.title || t("event.title"));
  return h(
    "div",
    { class: "frame organiser" },
    h(
      "header",
      { class: "bar" },
      h(HomeLink, null),
      h(
        "div",
        { class: "bar-end" },
        seated && h(WayIn, desk),
        h(Button, {
          kind: "quiet",
          icon: "menu",
          label: t("menu.title"),
          onClick: () => desk.open(MenuSheet),
        }),
      ),
    ),
    h(
      "section",
      { class: "banners", "aria-label": t("room.banners") },
      h(Disconnected, { connected }),
      h(Requests, { overview }),
    ),
    h(
      "main",
      { ref: main, tabindex: -1, class: classes(overview.paused && "on-pause") },
      seated ? h(Tables, { ...desk, clockOffset }) : h(Gathering, desk),
      h(Controls, desk),
    ),
    Sheet && h(Sheet, { ...desk, onClose }),
  );
}

/** @param {{overview: Overview}} props */
function Requests({ overview }) {
  /** @type {(person: string, consent: boolean) => import("preact").ComponentChild} */
  const answer = (person, consent) =>
    h(
      Button,
      {
        size: "small",
        kind: consent ? "primary" : undefined,
        onClick: () => order(overview, "answer_request", { person, consent }),
      },
      t(consent ? "event.request_yes" : "event.request_no"),
    );
  return overview.people
    .filter(({ requested }) => requested)
    .map(({ id, name }) =>
      h(
        Banner,
        { key: id, icon: "phone", text: t("event.request", { name }) },
        answer(id, true),
        answer(id, false),
      ),
    );
}

/**
 * One table, as a watcher sees it.
 * @param {{overview: Overview, number: number}} props
 */
function LookIn({ overview, number }) {
  const { event, tables } = overview;
  const table = tables.find((each) => each.number === number);
  useEffect(() => void (table?.room || go(`event/${event}`, { replace: true })), [table?.room]);
  if (!table?.room) return null;
  const dealt = tables.filter(({ room }) => room);
  const next = dealt[(dealt.indexOf(table) + 1) % dealt.length];
  const ways = h(
    "nav",
    { class: "row spread looking-in", "aria-label": t("event.tables") },
    h(Button, { size: "small", icon: "back", href: `#/event/${event}` }, t("event.all_tables")),
    h("b", null, t("event.looking_in", { table: number })),
    next !== table &&
      h(
        Button,
        {
          size: "small",
          icon: "forward",
          onClick: () => go(`event/${event}/${next.number}`, { replace: true }),
        },
        t("event.table", { table: next.number }),
      ),
  );
  const fromEvent = [ways, h(Requests, { overview })];
  return h(RoomScreen, { key: table.deal, roomKey: table.room, form: "table", fromEvent });
}
