import { KINDS } from "../../games/kinds.js";
import { worded } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { t } from "../../lib/text.js";
import { isForGood, RoomClient } from "../../session/client.js";
import { Waiting } from "../../ui/lazy.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Door } from "./door.js";
import { RoomFrame } from "./frame.js";

/**
 * @param {{roomKey: string, form?: string}} props `form` is "screen" to come in as a big screen, or
 *   "table" for a view that never shows a secret.
 */
export function RoomScreen({ roomKey, form }) {
  const [visit, setVisit] = useState(/** @type {import("../../session/client.js").Visit | null} */ (null));
  const wasIn = useRef(false);
  // The socket is the slowest step, so it does not wait for a paint.
  useLayoutEffect(() => {
    const client = new RoomClient({
      key: roomKey,
      tableOnly: form === "table",
      kinds: KINDS,
      onChange: setVisit,
    });
    return () => client.close();
  }, []);

  // A player who puts the room on a big screen does not want their own secrets there.
  const exposed = form === "screen" && Boolean(visit?.session?.you.own) && !wasIn.current;
  // The address of someone's try at a puzzle leads a friend to their own.
  const elsewhere = exposed ? `room/${roomKey}/table` : visit?.door?.posed && `try/${roomKey}`;
  useEffect(() => void (elsewhere && go(elsewhere, { replace: true })), [elsewhere]);

  if (elsewhere) return null;
  if (visit?.closed && isForGood(visit.closed)) return h(DeadEnd, { text: worded(visit.closed) });
  if (visit?.session) {
    wasIn.current = true;
    const { you } = visit.session;
    return h(RoomFrame, { session: visit.session, sofa: form === "table" || (you.screen && !you.own) });
  }
  if (visit?.door) {
    const { door, act, connected } = visit;
    return h(Door, { door, act, connected, removed: wasIn.current, asScreen: Boolean(form) });
  }
  const trouble = visit?.closed ? worded(visit.closed) : t("room.cannot_connect");
  return h(Page, null, h(Waiting, { text: visit ? trouble : t("room.connecting") }));
}
