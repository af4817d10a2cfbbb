// The host's settings. Everyone may read them.

import { t } from "../../lib/text.js";
import { settingControls } from "../../play/settings.js";
import { gameUnderWay } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Select, Switch } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Choosing} Choosing */
/** @typedef {import("preact").ComponentChild} Child */

const TIMERS = [0, 30, 60, 120, 180, 300, 600];

/** @param {number} seconds */
function duration(seconds) {
  if (!seconds) return t("options.no_timer");
  return seconds % 60
    ? t("options.seconds", { count: seconds })
    : t("options.minutes", { count: seconds / 60 });
}

/**
 * The settings in a line: the game's main one, and any other that is not as usual.
 * @param {Choosing} session
 */
export function summaryOf({ room: { settings }, nextKind }) {
  return [
    ...nextKind.lobby.summary(settings),
    settings.judge !== "enforce" && t(`options.judge_${settings.judge}_summary`),
    settings.timer > 0 && t("options.timer_summary", { time: duration(settings.timer) }),
    settings.slow && t("options.slow_summary"),
    settings.locked && t("options.locked_summary"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The judge and the timer, which every game has.
 * @param {{session: Choosing}} props
 */
export function PaceOptions({ session }) {
  const { timer } = session.room.settings;
  const { bound, segments } = settingControls(session);
  const timers = [...new Set([...TIMERS, timer])].sort((a, b) => a - b);
  return [
    segments("judge", ["enforce", "advise", "off"]),
    h(Select, {
      ...bound("timer"),
      hint: t("options.timer_hint"),
      options: timers.map((value) => ({ value, label: duration(value) })),
      value: timer,
    }),
  ];
}

/** @param {import("../../session/roles.js").SheetProps} props */
export function OptionsSheet({ session, onClose }) {
  const { room, you, act, nextKind } = session;
  const { settings } = room;
  const { toggle } = settingControls(session);
  /** @type {(title: string, ...controls: Child[]) => Child} */
  const group = (title, ...controls) =>
    h(
      "fieldset",
      { class: "stack option-group", disabled: !you.host },
      h("legend", null, h("h3", null, title)),
      controls,
    );

  return h(
    Dialog,
    {
      title: t("menu.options"),
      onClose,
      actions: h(Button, { kind: "primary", onClick: onClose }, t("page.done")),
    },
    !you.host && h(Note, null, t("options.host_only")),
    !gameUnderWay(session) && group(t(`page.${settings.game}`), h(nextKind.lobby.Options, { session })),
    group(t("options.table"), toggle("slow"), h(PaceOptions, { session })),
    group(
      t("options.room"),
      toggle("chat"),
      toggle("reactions"),
      toggle("screen_moves"),
      you.host &&
        you.own &&
        h(Switch, {
          label: t("options.be_screen"),
          hint: t("options.be_screen_hint"),
          on: you.screen,
          onChange: (on) => act({ type: "join_as_screen", on }),
        }),
      toggle("locked"),
    ),
  );
}
