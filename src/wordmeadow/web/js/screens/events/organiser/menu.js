// What an organiser needs less often: locking, the private link, next week's event, and deleting this one.

import { call, linkTo, request } from "../../../lib/api.js";
import { go } from "../../../lib/navigation.js";
import { useTask } from "../../../lib/task.js";
import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { CopyButton } from "../../../ui/copy.js";
import { Dialog } from "../../../ui/dialog.js";
import { Switch, Trouble } from "../../../ui/form.js";
import { Icon } from "../../../ui/icon.js";
import { LanguageSheet } from "../../../ui/language-sheet.js";
import { Note } from "../../../ui/note.js";
import { PreferencesSheet } from "../../../ui/preferences-sheet.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { LinkBox } from "../../people/invite.js";
import { ask } from "../follow.js";
import { openEvent } from "../list.js";
import { graveSheet, order } from "./desk.js";
import { InviteSheet } from "./gathering.js";
import { guestSheet } from "./people.js";
import { SetUpSheet } from "./set-up.js";

/** @typedef {import("./desk.js").SheetProps} SheetProps */

const DeleteSheet = graveSheet("delete", async ({ event }) => {
  await request("DELETE", `api/events/${event}`);
  go("events", { replace: true });
});

const RenewSheet = graveSheet("renew_link", ({ event }) => ask(event, "renew_link"));

/** @param {SheetProps} props */
export function MenuSheet({ overview, open, onClose }) {
  const { event, locked } = overview;
  const { run, problem } = useTask();
  /** @type {(text: string, icon: import("../../../ui/icon.js").IconName, onClick: () => unknown) => import("preact").ComponentChild} */
  const item = (text, icon, onClick) =>
    h(
      "li",
      null,
      h(
        "button",
        { class: classes("list-row", icon === "trash" && "grave"), type: "button", onClick },
        h(Icon, { name: icon }),
        t(text),
      ),
    );
  return h(
    Dialog,
    { title: t("menu.title"), onClose },
    h(Switch, {
      label: t("event.lock"),
      hint: t("event.lock_hint"),
      on: locked,
      onChange: (on) => order(overview, "arrange", { locked: on }),
    }),
    h(
      "ul",
      { class: "plain-list" },
      item("menu.invite", "qr", () => open(InviteSheet)),
      item("event.set_up", "settings", () => open(SetUpSheet)),
      item("event.add_guest", "plus", () => open(guestSheet(null))),
      item("event.private_link", "key", () => open(LinkSheet)),
      item("event.play_too", "person", () => go(`event/${event}/play`)),
      item("event.again", "copy", () => run(() => openEvent({ like: event }))),
      item("menu.preferences", "type", () => open(PreferencesSheet)),
      item("menu.language", "globe", () => open(LanguageSheet)),
      item("event.delete", "trash", () => open(DeleteSheet)),
    ),
    h(Trouble, { text: problem }),
  );
}

/**
 * The link can be copied without ever being on the screen.
 * @param {SheetProps} props
 */
function LinkSheet({ overview: { event }, open, onClose }) {
  const [link, setLink] = useState("");
  const [shown, setShown] = useState(false);
  const { run, problem } = useTask();
  const load = async () => {
    const { secret } = await call("GET", `api/events/${event}/link`);
    setLink(linkTo(`organise/${event}/${secret}`));
  };
  useEffect(() => void run(load), []);
  return h(
    Dialog,
    { title: t("event.private_link"), onClose },
    h("p", null, t("event.private_link_hint")),
    h(Note, { tone: "warning" }, t("event.private_link_warning")),
    h(Trouble, { text: problem }),
    shown
      ? h(LinkBox, { label: t("event.private_link"), link })
      : h(
          "div",
          { class: "button-grid" },
          h(CopyButton, { kind: "primary", text: link, disabled: !link }, t("room.copy_link")),
          h(Button, { icon: "eye", disabled: !link, onClick: () => setShown(true) }, t("event.show_link")),
        ),
    h(Button, { kind: "quiet", class: "grave", onClick: () => open(RenewSheet) }, t("event.renew_link")),
  );
}
