import { request } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { accepted, useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { gameUnderWay } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { LanguageSheet } from "../../ui/language-sheet.js";
import { PreferencesSheet } from "../../ui/preferences-sheet.js";
import { h } from "../../vendor/preact.js";
import { HistorySheet } from "../history/in-room.js";
import { AnotherTableSheet } from "../lobby/another-table.js";
import { OptionsSheet } from "../lobby/options.js";
import { InviteSheet } from "../people/invite.js";
import { LeavingWarning } from "../people/leaving.js";
import { NotificationsSheet } from "../people/notifications.js";
import { PlayersSheet } from "../people/players.js";
import { SecondDeviceSheet } from "../people/second-device.js";
import { JoinForm } from "./door.js";

/** @typedef {import("../../session/roles.js").SheetProps} SheetProps */
/** @typedef {import("../../session/types.js").Session} Session */

/** @param {SheetProps} props */
export function MenuSheet({ session, open, onClose }) {
  const { key, you, table, tableOnly } = session;
  /** @type {(name: string, icon: import("../../ui/icon.js").IconName, onClick: () => void, grave?: boolean) => import("preact").ComponentChild} */
  const item = (name, icon, onClick, grave) =>
    h(
      "li",
      { key: name },
      h(
        "button",
        { class: classes("list-row", grave && "grave"), type: "button", onClick },
        h(Icon, { name: icon }),
        t(`menu.${name}`),
      ),
    );
  const { slow } = session.room.settings;
  const social = !table?.posed;
  // At an event, who sits here and what they play is the organiser's business.
  const ours = social && !session.room.event;
  return h(
    Dialog,
    { title: t("menu.title"), onClose },
    h(
      "ul",
      { class: "plain-list" },
      ours && item("invite", "qr", () => open(InviteSheet)),
      social && item("players", "people", () => open(PlayersSheet)),
      ours && item("options", "settings", () => open(OptionsSheet)),
      social && item("history", "trophy", () => open(HistorySheet)),
      ours && you.own && slow && item("notifications", "bell", () => open(NotificationsSheet)),
      ours && you.own && slow && item("second_device", "phone", () => open(SecondDeviceSheet)),
      item("preferences", "type", () => open(PreferencesSheet)),
      item("language", "globe", () => open(LanguageSheet)),
      !you.own && !tableOnly && item("take_seat", "person", () => open(TakeSeatSheet)),
      you.own && tableOnly && item("own_view", "person", () => go(`room/${key}`)),
      social && you.host && item("another_table", "plus", () => open(AnotherTableSheet)),
      item("home", "home", () => go("")),
      social && you.host && gameUnderWay(session) && item("abandon", "flag", () => open(AbandonSheet), true),
      ours && item("leave", "leave", () => open(LeaveSheet), true),
      you.host && item("delete", "trash", () => open(DeleteSheet), true),
    ),
  );
}

/**
 * A sheet that asks before a step that cannot be undone, and stays open until it is done. Closing it cancels the step.
 * @param {string} name
 * @param {import("preact").FunctionComponent<{session: Session}>} Warning What will happen.
 * @param {(session: Session, signal: AbortSignal) => Promise<unknown>} step
 */
function graveStep(name, Warning, step) {
  return (/** @type {SheetProps} */ { session, onClose }) => {
    const { run, busy, problem } = useTask();
    const confirm = () => run((signal) => step(session, signal).then(onClose));
    const actions = [
      h(Button, { onClick: onClose }, t("ui.cancel")),
      h(Button, { kind: "danger", disabled: busy, onClick: confirm }, t(`menu.${name}`)),
    ];
    return h(
      Dialog,
      { title: t(`menu.${name}_question`), onClose, actions },
      h(Warning, { session }),
      h(Trouble, { text: problem }),
    );
  };
}

const AbandonWarning = () => h("p", null, t("menu.abandon_warning"));

/** @param {{session: Session}} props */
const DeleteWarning = ({ session }) => [
  h("p", null, t("menu.delete_warning")),
  session.table?.posed?.day && h("p", null, t("daily.no_second_try")),
  session.room.host_lent && h("p", null, t("menu.delete_lent")),
];

const AbandonSheet = graveStep("abandon", AbandonWarning, ({ act }, signal) =>
  accepted(act({ type: "end_game" }, { quiet: true, signal })),
);

const LeaveSheet = graveStep("leave", LeavingWarning, async ({ you, act }, signal) => {
  if (you.screen) await accepted(act({ type: "join_as_screen", on: false }, { quiet: true, signal }));
  for (const player of you.seats) await accepted(act({ type: "remove", player }, { quiet: true, signal }));
  go("");
});

const DeleteSheet = graveStep("delete", DeleteWarning, async ({ key }) => {
  // No signal: the socket may tell of the end first, which closes this sheet and would cancel the way home.
  await request("DELETE", `api/rooms/${key}`);
  go("", { replace: true });
});

/** @param {SheetProps} props */
function TakeSeatSheet({ session, onClose }) {
  const onJoined = () => {
    onClose();
    go(`room/${session.key}`, { replace: true });
  };
  return h(
    Dialog,
    { title: t("menu.take_seat"), onClose },
    h("p", { class: "muted" }, t("menu.take_seat_hint")),
    h(JoinForm, { act: session.act, onJoined }),
  );
}
