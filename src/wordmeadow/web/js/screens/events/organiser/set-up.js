// The game, its options and its words, chosen once for all tables with the lobby's own controls.

import { kindNamed, KINDS } from "../../../games/kinds.js";
import { t } from "../../../lib/text.js";
import { settingControls } from "../../../play/settings.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Select, TextField } from "../../../ui/form.js";
import { Icon } from "../../../ui/icon.js";
import { Note } from "../../../ui/note.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { GameChoice } from "../../lobby/game-choice.js";
import { PaceOptions, summaryOf } from "../../lobby/options.js";
import { WordsSheet, wordsSummaryOf } from "../../words/choice.js";
import { ask } from "../follow.js";
import { order } from "./desk.js";

/** @typedef {import("./desk.js").Overview} Overview */
/** @typedef {import("./desk.js").SheetProps} SheetProps */
/** @typedef {import("../../../session/types.js").Choosing} Choosing */

/**
 * An event takes a room's `configure` and `use_words`. A refusal is thrown if it is to be `quiet`.
 * @param {Overview} overview
 * @returns {Choosing}
 */
export function choosing(overview) {
  const { event, settings, kind, words_needed, fewest_words } = overview;
  return {
    key: event,
    isEvent: true,
    room: { settings, lobby: { players: [], words_needed, fewest_words } },
    nextKind: kindNamed(kind) ?? KINDS[0],
    nameOf: () => "",
    act: async ({ type, ...fields }, { quiet } = {}) => {
      await (quiet ? ask(event, type, fields) : order(overview, type, fields));
      return null;
    },
  };
}

/** @param {import("./desk.js").Desk} desk */
export function SetUp({ overview, open }) {
  const session = choosing(overview);
  const options = [t("event.tables_of", { count: overview.sizes[1] }), summaryOf(session)].join(" · ");
  /** @type {(icon: "settings" | "book", title: string, summary: string, onClick: () => void) => import("preact").ComponentChild} */
  const row = (icon, title, summary, onClick) =>
    h(
      "button",
      { class: "list-row", type: "button", onClick },
      h(Icon, { name: icon }),
      h("span", { class: "list-row-text" }, title, h("span", { class: "hint" }, summary)),
      h(Icon, { name: "edit" }),
    );
  return [
    h(GameChoice, { session }),
    h(
      "div",
      { class: "set-up-rows" },
      row("book", t("words.title"), wordsSummaryOf(session), () => open(forEvent(WordsSheet))),
      row("settings", t("menu.options"), options, () => open(OptionsSheet)),
    ),
  ];
}

/** @param {SheetProps} props */
export function SetUpSheet({ onClose, ...desk }) {
  return h(
    Dialog,
    { title: t("event.set_up"), onClose, actions: done(onClose) },
    desk.overview.stage === "playing" && h(Note, null, t("event.next_deal")),
    h(SetUp, desk),
  );
}

/**
 * One of a lobby's sheets, working on the event's settings.
 * @param {import("preact").FunctionComponent<import("../../../session/types.js").ChoosingProps>} Sheet
 * @returns {import("preact").FunctionComponent<SheetProps>}
 */
const forEvent =
  (Sheet) =>
  ({ overview, open, onClose }) =>
    h(Sheet, { session: choosing(overview), open: (next) => open(forEvent(next)), onClose });

/** @param {() => void} onClick */
const done = (onClick) => h(Button, { kind: "primary", onClick }, t("page.done"));

/** @param {SheetProps} props */
function OptionsSheet({ overview, onClose }) {
  const session = choosing(overview);
  const { toggle } = settingControls(session);
  const [title, setTitle] = useState(overview.title);
  const [fewest, best, most] = overview.sizes;
  const sizes = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
  const close = () => {
    if (title !== overview.title) order(overview, "arrange", { title });
    onClose();
  };
  return h(
    Dialog,
    { title: t("menu.options"), onClose: close, actions: done(close) },
    h(
      "div",
      { class: "stack option-group" },
      h(TextField, { label: t("event.name"), value: title, onInput: setTitle, input: { maxlength: 60 } }),
      h(Select, {
        label: t("event.table_size"),
        hint: t("event.table_size_hint"),
        options: sizes.map((value) => ({ value, label: String(value) })),
        value: best,
        onChange: (size) => order(overview, "arrange", { table_size: size }),
      }),
    ),
    h("div", { class: "stack option-group" }, h(session.nextKind.lobby.Options, { session })),
    h(
      "div",
      { class: "stack option-group" },
      h(PaceOptions, { session }),
      toggle("chat"),
      toggle("reactions"),
    ),
  );
}
