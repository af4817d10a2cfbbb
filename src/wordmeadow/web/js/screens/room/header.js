import { t } from "../../lib/text.js";
import { gameInMotion } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { HomeLink } from "../../ui/page.js";
import { h } from "../../vendor/preact.js";
import { DailyName } from "../daily/in-room.js";
import { RoomRules } from "../learn/in-room.js";
import { InviteSheet } from "../people/invite.js";
import { hasMeanings, MeaningsButton } from "../words/meanings.js";
import { MenuSheet } from "./menu.js";
import { Timer } from "./timer.js";

/** @param {import("../../session/roles.js").RoomProps & {unread: number, dock: ReturnType<typeof import("./chat-dock.js").useChatDock>}} props */
export function Header({ session, open, unread, dock }) {
  const { room, table } = session;
  const { chat, timer } = room.settings;
  const invite = h(
    "button",
    {
      class: "brand",
      type: "button",
      "aria-label": t("room.invite_button", { code: room.code }),
      onClick: () => open(InviteSheet),
    },
    h("img", { src: "static/art/logo.svg", alt: "" }),
    h("span", { class: "brand-code" }, room.code),
  );
  const place =
    room.event &&
    h(
      "span",
      { class: "brand" },
      h("img", { src: "static/art/logo.svg", alt: "" }),
      t("event.table", { table: room.event.table }),
    );
  const daily = table?.posed?.day && h(DailyName, { posed: table.posed });
  return h(
    "header",
    { class: classes("bar", hasMeanings(session) && "with-meanings") },
    place || daily || (table && room.code && !table.posed ? invite : h(HomeLink, null)),
    timer > 0 && gameInMotion(session) && h(Timer, { session }),
    h(
      "div",
      { class: "bar-end" },
      hasMeanings(session) && h(MeaningsButton, { open }),
      h(Button, { kind: "quiet", icon: "help", label: t("room.rules"), onClick: () => open(RoomRules) }),
      dock.offered &&
        h(
          "span",
          { class: "badged", "data-badge": unread ? Math.min(unread, 99) : undefined },
          h(Button, {
            kind: "quiet",
            icon: chat ? "chat" : "smile",
            label: unread ? t("chat.unread", { count: unread }) : t(chat ? "chat.title" : "chat.reactions"),
            meaning: "chat",
            class: "chat-button",
            pressed: dock.open,
            onClick: () => dock.show(!dock.open),
          }),
        ),
      h(Button, { kind: "quiet", icon: "menu", label: t("menu.title"), onClick: () => open(MenuSheet) }),
    ),
  );
}
