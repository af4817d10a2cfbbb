// In a slow room, whoever comes back is shown what happened since they left.

import { worded } from "../../lib/api.js";
import { recall, remember } from "../../lib/remembered.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** A longer story would push the game off the page, and the chat has it all. */
const MOST_SHOWN = 8;

/**
 * The lines that came while this device had the room closed, hidden or cut off.
 * @param {import("../../session/types.js").Session} session
 */
function useMissedLines({ key, lines, connected, room }) {
  const name = `read.${key}`;
  const last = lines.at(-1)?.number ?? 0;
  const [visible, setVisible] = useState(!document.hidden);
  const [gap, setGap] = useState({ after: 0, until: 0 });
  const watching = visible && connected && room.settings.slow;

  useEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  useEffect(() => {
    const after = Number(recall(name) || last);
    if (watching && after < last) setGap((open) => ({ after: open.after || after, until: last }));
  }, [watching]);
  useEffect(() => void (watching && remember(name, String(last))), [watching, last]);

  const missed = lines.filter(({ number }) => gap.after < number && number <= gap.until);
  return { missed, dismiss: () => setGap({ after: 0, until: 0 }) };
}

/** @param {{session: import("../../session/types.js").Session}} props */
export function Missed({ session }) {
  const { missed, dismiss } = useMissedLines(session);
  if (!missed.length) return null;
  const earlier = missed.length - MOST_SHOWN;
  const items = missed
    .slice(-MOST_SHOWN)
    .map(({ number, notice, details, name, text }) =>
      h(
        "li",
        { key: number },
        notice ? worded({ reason: notice, details: details ?? {} }) : t("chat.glimpse", { name, text }),
      ),
    );
  return h(
    "section",
    { class: "panel stack missed", "aria-label": t("slow.missed") },
    h(
      "div",
      { class: "row spread" },
      h("h2", { class: "caption" }, t("slow.missed")),
      h(Button, { size: "small", onClick: dismiss }, t("slow.caught_up")),
    ),
    h("ul", null, earlier > 0 && h("li", { class: "muted" }, t("slow.earlier", { count: earlier })), items),
  );
}
