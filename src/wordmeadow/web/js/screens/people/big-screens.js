// The big screens in the room, which see all that the table sees and may move for any player (B1).

import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {import("../../session/protocol.js").ScreenView} ScreenView */

/** @type {(screen: ScreenView, place: number) => string} */
const titleOf = ({ name }, place) =>
  name === null ? t("seats.screen", { number: place + 1 }) : t("seats.screen_of", { name });

/** @param {import("../../session/roles.js").RoomProps} props */
export function BigScreens({ session, open }) {
  const screens = session.room.all_screens;
  // The host's own screen is no news to anyone.
  if (screens.every(({ host }) => host)) return null;
  const rows = screens.map((screen, place) => {
    const title = titleOf(screen, place);
    const tag = screen.host ? t("seats.tag_host") : screen.away && t("seats.tag_away");
    return h(
      "li",
      { class: classes("list-row", screen.away && "away"), key: screen.number },
      h(Icon, { name: "screen" }),
      h("span", { class: "list-row-text" }, h("bdi", null, title), tag && h("span", { class: "hint" }, tag)),
      session.you.host &&
        !screen.host &&
        h(Button, {
          kind: "quiet",
          icon: "trash",
          label:
            screen.name === null
              ? t("seats.remove_screen", { number: place + 1 })
              : t("seats.remove_screen_of", { name: screen.name }),
          onClick: () => open(removalSheet(screen)),
        }),
    );
  });
  return h(
    Fragment,
    null,
    h("h3", { class: "caption" }, t("seats.screens")),
    h("ul", { class: "plain-list seats" }, rows),
  );
}

/** @param {ScreenView} screen */
const removalSheet =
  ({ number }) =>
  (/** @type {import("../../session/roles.js").SheetProps} */ { session, onClose }) =>
    h(
      Confirm,
      {
        title: t("seats.remove_screen_question"),
        confirm: t("seats.remove"),
        danger: true,
        onConfirm: () => session.act({ type: "remove_screen", screen: number }),
        onClose,
      },
      h("p", null, t("seats.remove_screen_warning")),
    );
