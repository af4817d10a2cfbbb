// Between games. Most groups only need the code and the Start button; the rest waits behind a tap.

import { worded } from "../../lib/api.js";
import { onlyList, packsOf, toppingUp } from "../../lib/decks.js";
import { sentences, t } from "../../lib/text.js";
import { isUnanswered, seatsOf } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { Note } from "../../ui/note.js";
import { h } from "../../vendor/preact.js";
import { LessonOffer } from "../learn/in-room.js";
import { Invitation, InviteSheet } from "../people/invite.js";
import { Players } from "../people/players.js";
import { AnotherTableSheet } from "./another-table.js";
import { topUp, WordsSheet, wordsSummaryOf } from "../words/choice.js";
import { GameChoice } from "./game-choice.js";
import { Offers } from "./offers.js";
import { OptionsSheet, summaryOf } from "./options.js";

/** @typedef {import("../../session/roles.js").RoomProps} RoomProps */
/** @typedef {import("../../session/types.js").Session} Session */

/** @param {RoomProps & {sofa: boolean}} props */
export function Lobby({ session, open, sofa }) {
  const { room, you } = session;
  const { players } = room.lobby;
  const spare = seatsOf(session).filter(
    ({ id, watching, away }) => !players.includes(id) && !watching && !away,
  );
  const people = seatsOf(session).filter(({ id, computer }) => players.includes(id) && !computer);
  return h(
    "div",
    { class: classes("lobby", sofa && "sofa", you.host && "with-start") },
    h(Heading, { session }),
    h(
      "section",
      { class: "panel lobby-invitation", "aria-label": t("room.invite") },
      h(
        Invitation,
        { session },
        !sofa &&
          h(Button, { size: "small", icon: "link", onClick: () => open(InviteSheet) }, t("lobby.invite")),
      ),
    ),
    h(
      "div",
      { class: "stack lobby-choice" },
      h(GameChoice, { session, disabled: !you.host, sized: true }),
      h(Offers, {
        session,
        title: spare.length ? t("offers.crowd") : t("offers.few", { count: people.length }),
      }),
    ),
    !sofa && h(LessonOffer, { session, open }),
    h(
      "section",
      { class: "panel stack lobby-players" },
      h("h2", null, t("lobby.players", { count: players.length })),
      spare.length > 0 &&
        h(
          "div",
          { class: "button-grid" },
          h(Note, null, t("lobby.spare", { count: spare.length, most: players.length })),
          you.host &&
            h(Button, { size: "small", onClick: () => open(AnotherTableSheet) }, t("menu.another_table")),
        ),
      h(Players, { session, open }),
    ),
    h(Game, { session, open }),
    you.host && h(Start, { session, open }),
  );
}

/** @param {{session: Session}} props */
function Heading({ session }) {
  const { room, you } = session;
  const { missing } = room.lobby;
  const game = t(`page.${session.nextKind.name}`);
  const starter = room.host
    ? t("lobby.host_starts", { name: session.nameOf(room.host) })
    : t("lobby.screen_starts");
  // The host reads what is missing beside the Start button.
  const next = you.host ? t("lobby.you_start") : sentences(...missing.map(worded)) || starter;
  const watching = you.own && !room.lobby.players.includes(you.own);
  return h(
    "div",
    { class: "lobby-heading", role: "status" },
    h("h1", null, t(missing.length ? "lobby.gathering" : "lobby.ready", { game })),
    h("p", { class: "muted" }, sentences(watching && t("lobby.you_watch"), next)),
  );
}

/** @param {RoomProps} props */
function Game({ session, open }) {
  const { you, room } = session;
  const own = onlyList(room.settings);
  const repeats = own && own.count >= room.lobby.fewest_words && own.count < room.lobby.words_needed;
  const words = [wordsSummaryOf(session), repeats && t("lobby.words_repeat")].filter(Boolean).join(" · ");
  /** @type {(icon: "settings" | "book", title: string, summary: string, onClick?: () => void) => import("preact").ComponentChild} */
  const row = (icon, title, summary, onClick) =>
    h(
      onClick ? "button" : "div",
      { class: "list-row", onClick },
      h(Icon, { name: icon }),
      h("span", { class: "list-row-text" }, title, h("span", { class: "hint" }, summary)),
      onClick && h(Icon, { name: you.host ? "edit" : "info" }),
    );
  return h(
    "section",
    { class: "panel stack lobby-game" },
    h("p", { class: "muted" }, t(`page.${session.nextKind.name}_pitch`)),
    h(
      "div",
      null,
      row("settings", t("menu.options"), summaryOf(session), () => open(OptionsSheet)),
      row("book", t("words.title"), words, you.host ? () => open(WordsSheet) : undefined),
    ),
  );
}

/** @param {RoomProps} props */
function Start({ session, open }) {
  const { room, act } = session;
  const { missing } = room.lobby;
  const { own_words: own, language } = room.settings;
  const lacks = (/** @type {string} */ cause) => missing.some(({ reason }) => reason === `refusal.${cause}`);
  const short = lacks("too_few_words") && packsOf(toppingUp(own?.language, language)).length > 0;
  return h(
    "div",
    { class: "stack lobby-start" },
    missing.length > 0 &&
      h("p", { class: "small centred", role: "status" }, sentences(...missing.map(worded))),
    short && h(Button, { kind: "sunny", onClick: () => topUp(session) }, t("words.top_up_offer")),
    lacks("computers_need_english") &&
      h(Button, { kind: "sunny", onClick: () => open(WordsSheet) }, t("words.words_language")),
    h(
      Button,
      {
        kind: "primary",
        size: "large",
        icon: "play",
        disabled: missing.length > 0 || isUnanswered(session, "start"),
        onClick: () => act({ type: "start" }),
      },
      t("lobby.start", { game: t(`page.${session.nextKind.name}`) }),
    ),
  );
}
