// A phone at an event. It goes where the event puts it: to the door, to wait, or to a table.

import { kindNamed } from "../../games/kinds.js";
import { useKept } from "../../lib/kept.js";
import { buzz, play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { Banner } from "../../ui/banner.js";
import { Button } from "../../ui/button.js";
import { Page } from "../../ui/page.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Disconnected } from "../room/banners.js";
import { RoomScreen } from "../room/screen.js";
import { EventDoor } from "./door.js";
import { WaitingRoom } from "./waiting-room.js";

/** @typedef {import("../../session/protocol.js").PlaceView} Place */

/** @param {{place: Place, connected: boolean}} props */
export function Player({ place, connected }) {
  const { about, name, room, deal } = place;
  const wasIn = useRef(false);
  wasIn.current ||= Boolean(name);
  // Fetched while people gather, so that the deal shows at once. A failure is told when it matters.
  useEffect(() => {
    kindNamed(about.kind)
      ?.table.Screen.preload()
      .catch(() => {});
  }, [about.kind]);

  const line = h(Line, { place });
  // Each deal is a fresh visit, so that no result of the last game holds a phone back.
  if (room) return h(RoomScreen, { key: `${room} ${deal}`, roomKey: room, fromEvent: [line] });
  return h(
    Page,
    { title: about.title || t("event.title"), width: "narrow" },
    h("section", { class: "banners", "aria-label": t("room.banners") }, h(Disconnected, { connected }), line),
    name ? h(WaitingRoom, { place, name }) : h(EventDoor, { place, removed: wasIn.current }),
  );
}

/**
 * The organiser's line, until it has been read.
 * @param {{place: Place}} props
 */
function Line({ place: { about, line } }) {
  const [read, setRead] = useKept("event.line");
  const id = line && `${about.event} ${line.number}`;
  const unread = Boolean(id) && id !== read;
  useEffect(() => {
    if (!unread) return;
    play("message");
    buzz();
  }, [id]);
  if (!line || !unread) return null;
  return h(
    Banner,
    { icon: "chat", text: t("event.line", { text: line.text }) },
    h(Button, { size: "small", onClick: () => setRead(id) }, t("event.line_read")),
  );
}
