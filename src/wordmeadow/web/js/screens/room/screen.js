import { KINDS } from "../../games/kinds.js";
import { worded } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { t } from "../../lib/text.js";
import { isForGood, RoomClient } from "../../session/client.js";
import { Waiting } from "../../ui/lazy.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { DeviceLink } from "./device-link.js";
import { Door } from "./door.js";
import { RoomFrame } from "./frame.js";

/**
 * @param {{roomKey: string, form?: string, token?: string, fromEvent?: import("preact").ComponentChild[]}} props
 *   `form` is "screen" to come in as a big screen, or "table" for a view that never shows a secret.
 *   `token` comes with a link from the player's other device.
 *   `fromEvent` holds the banners of the event's page, when that is what shows the room.
 */
export function RoomScreen({ roomKey, form, token, fromEvent }) {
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
  const ownTry = visit?.door?.posed && `try/${roomKey}`;
  const elsewhere = (!fromEvent && routeOfEvent(visit)) || (exposed ? `room/${roomKey}/table` : ownTry);
  useEffect(() => void (elsewhere && go(elsewhere, { replace: true })), [elsewhere]);

  if (elsewhere) return null;
  if (visit?.closed && isForGood(visit.closed)) return h(DeadEnd, { text: worded(visit.closed) });
  if (token && visit) return h(DeviceLink, { roomKey, token, act: visit.act });
  if (visit?.session) {
    wasIn.current = true;
    const { you } = visit.session;
    const sofa = form === "table" || (you.screen && !you.own);
    return h(RoomFrame, { session: visit.session, sofa, banners: fromEvent });
  }
  // The event is about to say where this device has been moved to.
  if (visit?.door && fromEvent) return h(Page, null, h(Waiting, { text: t("room.connecting") }));
  if (visit?.door) {
    const { door, act, connected } = visit;
    return h(Door, { door, act, connected, removed: wasIn.current, asScreen: Boolean(form) });
  }
  const trouble = visit?.closed ? worded(visit.closed) : t("room.cannot_connect");
  return h(Page, null, h(Waiting, { text: visit ? trouble : t("room.connecting") }));
}

/**
 * An event's table is shown by the event's page, which follows its people from round to round.
 * @param {import("../../session/client.js").Visit | null} visit
 */
function routeOfEvent(visit) {
  const at = visit?.session?.room.event;
  if (at) return visit.session?.you.own ? `event/${at.event}/play` : `event/${at.event}/${at.table}`;
  return visit?.door?.event && `event/${visit.door.event}`;
}
