// One tab's link to an event. The socket only tells; what a device asks goes as a request.

import { call } from "../../lib/api.js";
import { Link } from "../../session/link.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";

/** @typedef {import("../../session/protocol.js").EventFrame} EventFrame */

const FOR_GOOD = ["no_such_event", "no_cookie", "damaged", "newer_format"].map((name) => `refusal.${name}`);

/**
 * The latest of each part that the server has sent. `over` when there is no use in trying again.
 * @param {string} event
 */
export function useEvent(event) {
  const [seen, setSeen] = useState(
    /** @type {EventFrame & {connected?: boolean, over?: boolean, clockOffset?: number}} */ ({}),
  );
  useLayoutEffect(() => {
    const link = new Link({
      path: () => `api/events/${event}/socket`,
      onFrame: (/** @type {EventFrame} */ frame) => {
        const over = FOR_GOOD.includes(frame.closed?.reason ?? "");
        const clock = frame.now && { clockOffset: frame.now - Date.now() / 1000 };
        if (over) link.close();
        setSeen((sofar) => ({ ...sofar, closed: undefined, ...frame, ...clock, connected: link.up, over }));
      },
      onLost: () => setSeen((sofar) => ({ ...sofar, connected: false })),
    });
    return () => link.close();
  }, []);
  return seen;
}

/**
 * Ask something of an event, or throw a `Refusal`.
 * @param {string} event
 * @param {string} action
 * @param {object} [fields]
 */
export const ask = (event, action, fields = {}) => call("POST", `api/events/${event}/${action}`, fields);
