// Between joining and the deal: which table to walk to, and who else sits there.

import { kindNamed } from "../../games/kinds.js";
import { go } from "../../lib/navigation.js";
import { buzz } from "../../lib/sound.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { NameChip } from "../../ui/avatar.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Lesson } from "../learn/in-room.js";
import { useWakeLock } from "../room/wake-lock.js";
import { ask } from "./follow.js";

/** @param {{place: import("../../session/protocol.js").PlaceView, name: string}} props */
export function WaitingRoom({ place: { about, table, mates, guests }, name }) {
  const [sheet, setSheet] = useState(/** @type {"lesson" | "leave" | null} */ (null));
  const { run, problem } = useTask();
  const kind = kindNamed(about.kind);
  const onClose = () => setSheet(null);
  const leave = () => run(() => ask(about.event, "leave").then(() => go("")));
  useWakeLock(true);
  useEffect(() => void (table && buzz()), [table]);

  const late = about.stage === "playing" && !table;
  return h(
    "div",
    { class: "panel stack door event-place" },
    h(
      "div",
      { class: "stack", role: "status" },
      table
        ? h("span", { class: "table-number display", key: table, "aria-hidden": true }, table)
        : h("img", { src: `static/art/${about.kind}.svg`, alt: "" }),
      h("h1", null, table ? t("event.your_table", { name, table }) : t("event.you_are_in", { name })),
      h("p", { class: "muted" }, t(late ? "event.wait_for_table" : "event.wait_for_start")),
    ),
    mates.length > 0 && [
      h("h2", { class: "caption" }, t("event.mates")),
      h(
        "ul",
        { class: "plain-list row centred" },
        mates.map((mate) => h("li", { key: mate }, h(NameChip, { name: mate }))),
      ),
    ],
    guests.length > 0 && h(Note, null, t("event.lend", { names: guests, count: guests.length })),
    !table && h("p", { class: "hint" }, t("event.joined", { count: about.count })),
    h(
      Button,
      { kind: "sunny", icon: "book", onClick: () => setSheet("lesson") },
      t("event.learn", { game: t(`page.${about.kind}`) }),
    ),
    h(Button, { kind: "quiet", size: "small", onClick: () => setSheet("leave") }, t("event.leave")),
    h(Trouble, { text: problem }),
    sheet === "lesson" && kind && h(Lesson, { kind, onClose }),
    sheet === "leave" &&
      h(
        Confirm,
        { title: t("event.leave_question"), confirm: t("event.leave"), onConfirm: leave, onClose },
        h("p", null, t("event.leave_warning")),
      ),
  );
}
