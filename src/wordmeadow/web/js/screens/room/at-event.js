// What a room shows only when it is one of an event's tables.

import { t } from "../../lib/text.js";
import { ownSeat, playing } from "../../session/roles.js";
import { Banner } from "../../ui/banner.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** It covers the game, which keeps whatever was half done. */
export const Paused = () =>
  h(
    "div",
    { class: "stack centred paused-cover", role: "alert" },
    h(Icon, { name: "pause" }),
    h("h1", null, t("event.paused")),
    h("p", { class: "muted" }, t("event.paused_hint")),
  );

/**
 * Offers a watcher the seat that a computer is keeping warm.
 * @param {{session: import("../../session/types.js").Session}} props
 */
export function StandIn({ session }) {
  const [declined, setDeclined] = useState(/** @type {string[]} */ ([]));
  const own = ownSeat(session);
  const player = session.room.event?.stand_ins.find((seat) => !declined.includes(seat));
  if (!own || !player || session.tableOnly || playing(session).includes(own.id)) return null;
  return h(
    Banner,
    { icon: "computer", text: t("event.stand_in", { name: session.nameOf(player) }) },
    h(
      Button,
      { size: "small", kind: "primary", onClick: () => session.act({ type: "replace_stand_in", player }) },
      t("event.take_over"),
    ),
    h(Button, { size: "small", onClick: () => setDeclined([...declined, player]) }, t("event.keep_watching")),
  );
}
