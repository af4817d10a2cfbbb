// The optional timer. It only nudges: nothing happens to the game when it runs out (B2).

import { buzz, play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { gameUnderWay } from "../../session/roles.js";
import { toast } from "../../ui/announce.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

const TICK_MS = 250;

/** @param {{session: import("../../session/types.js").Session}} props */
export function Timer({ session }) {
  const { timer } = session.room.settings;
  const ends = (session.table?.since ?? 0) + timer;
  const secondsLeft = () => Math.min(timer, Math.max(0, Math.ceil(ends - session.now())));
  const [, redraw] = useState("");
  const left = secondsLeft();

  useEffect(() => {
    const ticking = setInterval(() => redraw(`${ends} ${secondsLeft()}`), TICK_MS);
    return () => clearInterval(ticking);
  }, [ends]);

  useEffect(() => {
    const awaited = gameUnderWay(session)?.awaited ?? [];
    if (left || !awaited.some((seat) => session.you.acts_for.includes(seat))) return;
    toast(t("room.nudge"));
    play("yourTurn");
    buzz();
  }, [left === 0, ends]);

  return h(
    "span",
    { class: classes("timer", !left && "over"), role: "timer" },
    h(Icon, { name: "clock", label: t(left ? "room.time_left" : "room.time_up") }),
    `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
}
