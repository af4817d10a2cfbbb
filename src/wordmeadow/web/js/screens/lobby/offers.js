// What suits the people who are here. The server chooses the offers, and sets one up in a single step.

import { t } from "../../lib/text.js";
import { isUnanswered } from "../../session/roles.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/**
 * Only the host, who can take one, is shown them.
 * @param {{session: import("../../session/types.js").Session, title: string}} props
 */
export function Offers({ session, title }) {
  const { room, you, act } = session;
  if (!you.host || !room.lobby.offers.length) return null;
  const buttons = room.lobby.offers.map(({ name, taken }) =>
    h(
      "button",
      {
        key: name,
        class: "offer",
        type: "button",
        "aria-pressed": taken,
        onClick: () => isUnanswered(session, "start") || act({ type: "take_offer", offer: name }),
      },
      h("b", null, taken && h(Icon, { name: "check" }), t(`offers.${name}`)),
      h("span", null, t(`offers.${name}_hint`)),
    ),
  );
  return h(
    "div",
    { class: "offers", role: "group", "aria-label": title },
    h("h2", { class: "caption" }, title),
    buttons,
  );
}
