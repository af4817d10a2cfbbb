// The bar that runs the event: forming tables, starting, pausing, speaking to all, and the next round.

import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Form, TextField, Trouble } from "../../../ui/form.js";
import { Note } from "../../../ui/note.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { ask } from "../follow.js";
import { graveSheet, tablesPlaying, useOrders } from "./desk.js";
import { SetUpSheet } from "./set-up.js";

/** @typedef {import("./desk.js").SheetProps} SheetProps */

const LONGEST_LINE = 300;

const EndSheet = graveSheet("end_round", ({ event }) => ask(event, "end_round"));

/** @param {import("./desk.js").Desk} desk */
export function Controls({ overview, open }) {
  const { event, stage, round, paused, tables, people, games, kind } = overview;
  const { finish, busy, problem } = useOrders({ overview, onClose: () => {} });
  /** @type {(name: string, props: import("../../../ui/button.js").ButtonProps) => import("preact").ComponentChild} */
  const button = (name, props) =>
    h(Button, { key: name, disabled: busy, ...props }, t(`event.${name}`, { game: t(`page.${kind}`) }));
  const [underWay, disabled] = [tablesPlaying(overview) > 0, busy || !people.length];
  const line = people.length > 0 && button("send_line", { icon: "chat", onClick: () => open(LineSheet) });
  const results = games > 0 && button("results", { icon: "list", href: `#/event/${event}/results` });

  const gathering = [
    results,
    tables.length > 0 && [line, button("set_up", { icon: "settings", onClick: () => open(SetUpSheet) })],
    button(tables.length ? "draw_again" : "draw", {
      icon: "shuffle",
      disabled,
      onClick: () => finish("draw_tables"),
    }),
    button("start", {
      kind: "primary",
      icon: "play",
      disabled,
      onClick: () => finish("start", { round: round + 1 }),
    }),
  ];
  const playing = [
    results,
    line,
    underWay && button("end_round", { icon: "flag", onClick: () => open(EndSheet) }),
    button("next_round", {
      kind: underWay ? undefined : "primary",
      icon: "forward",
      onClick: () => open(NextSheet),
    }),
    (underWay || paused) &&
      button(paused ? "resume" : "pause", {
        kind: paused ? "primary" : "sunny",
        icon: paused ? "play" : "pause",
        onClick: () => finish("pause", { paused: !paused }),
      }),
  ];
  return h(
    "div",
    { class: "stack event-controls" },
    h(Trouble, { text: problem }),
    h("div", { class: "button-grid" }, stage === "gathering" ? gathering : playing),
  );
}

/** @param {SheetProps} props */
function NextSheet(props) {
  const { overview, open, onClose } = props;
  const { finish, busy, problem } = useOrders(props);
  // Another organiser may start this round meanwhile, and it must not be ended for the one after.
  const [round] = useState(overview.round + 1);
  const count = tablesPlaying(overview);
  return h(
    Dialog,
    { title: t("event.round", { round }), onClose },
    count > 0 && h(Note, { tone: "warning" }, t("event.still_playing", { count })),
    h(
      Button,
      {
        kind: "primary",
        size: "large",
        icon: "play",
        disabled: busy,
        onClick: () => finish("start", { round }),
      },
      t("event.same_tables"),
    ),
    h(
      Button,
      { icon: "shuffle", disabled: busy, onClick: () => finish("draw_tables") },
      t("event.new_tables"),
    ),
    h("p", { class: "hint centred" }, t("event.new_tables_hint")),
    h(Button, { kind: "quiet", icon: "settings", onClick: () => open(SetUpSheet) }, t("event.change_set_up")),
    h(Trouble, { text: problem }),
  );
}

/** @param {SheetProps} props */
function LineSheet(props) {
  const { overview, onClose } = props;
  const [text, setText] = useState("");
  const { finish, busy, problem } = useOrders(props);
  const input = { maxlength: LONGEST_LINE, enterkeyhint: "send", autofocus: true, required: true };
  return h(
    Dialog,
    { title: t("event.send_line"), onClose },
    h(
      Form,
      { onSubmit: () => finish("announce", { text }) },
      h(
        TextField,
        { label: t("event.line_label"), value: text, onInput: setText, problem, input },
        h(Button, { kind: "primary", type: "submit", disabled: busy }, t("chat.send")),
      ),
    ),
    overview.line &&
      h(Button, { icon: "close", onClick: () => finish("announce", { text: "" }) }, t("event.take_down")),
  );
}
