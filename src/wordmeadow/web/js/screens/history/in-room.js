// The ways to the history and a debrief from inside a room.

import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { lazySheet } from "../../ui/lazy.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

export const HistorySheet = lazySheet(
  "menu.history",
  async () => (await import("./screen.js")).HistoryScreen,
  "walk",
  "history",
);

const Debrief = lazySheet(
  "history.open",
  async () => (await import("./debrief.js")).Debrief,
  "walk",
  "history",
);

/** @param {import("../../session/roles.js").SheetProps} props */
function LatestDebrief({ session, onClose }) {
  const [number] = useState(session.room.games_logged);
  return h(Debrief, { session, number, onClose });
}

/**
 * For beside the result of the game that has just ended.
 * @param {{open: import("../../session/roles.js").Open}} props
 */
export const DebriefButton = ({ open }) =>
  h(Button, { kind: "sunny", icon: "eye", onClick: () => open(LatestDebrief) }, t("history.open"));
