// The ways to the history and a debrief from inside a room.

import { lazy } from "../lazy.js";
import { t } from "../text.js";
import { Button } from "../ui/button.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

export const HistorySheet = lazy(async () => (await import("./screen.js")).HistoryScreen, "walk", "history");

const Debrief = lazy(async () => (await import("./debrief.js")).Debrief, "walk", "history");

/** @param {import("../room/roles.js").SheetProps} props */
function LatestDebrief({ session, onClose }) {
  const [number] = useState(session.room.games_logged);
  return h(Debrief, { session, number, onClose });
}

/**
 * For beside the result of the game that has just ended.
 * @param {{open: import("../room/roles.js").Open}} props
 */
export const DebriefButton = ({ open }) =>
  h(Button, { kind: "sunny", icon: "eye", onClick: () => open(LatestDebrief) }, t("history.open"));
