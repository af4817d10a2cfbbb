// Where the chat sits: beside the game on a wide screen, and under it on a phone. The game stays in play.

import { closeOnBack } from "../../lib/navigation.js";
import { recall, remember } from "../../lib/remembered.js";
import { t } from "../../lib/text.js";
import { seatsOf } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */

/** Wide enough that the chat costs the board nothing. */
const ROOMY = matchMedia("(min-width: 75rem) and (min-aspect-ratio: 3/2)");

/**
 * Whether anyone on another device could hear this one.
 * @param {Session} session
 */
export const hasCompany = (session) =>
  !session.table?.posed &&
  (session.room.screens > 0 ||
    seatsOf(session).some(({ id, computer }) => !computer && !session.you.seats.includes(id)));

/**
 * A roomy screen opens the chat by itself during a game, unless it has been closed on this device before.
 * @param {Session} session
 * @param {boolean} sofa
 */
export function useChatDock(session, sofa) {
  const [roomy, setRoomy] = useState(ROOMY.matches);
  const [asked, setAsked] = useState(false);
  const [unwanted, setUnwanted] = useState(recall("chat") === "closed");
  const { chat, reactions } = session.room.settings;
  const offered = (chat || reactions) && !session.table?.posed;
  const unasked =
    roomy &&
    !sofa &&
    !session.you.shared &&
    !unwanted &&
    chat &&
    Boolean(session.kind) &&
    hasCompany(session);
  const open = offered && (asked || unasked);

  /** @param {boolean} next */
  function show(next) {
    setAsked(next);
    if (!roomy) return;
    setUnwanted(!next);
    remember("chat", next ? "" : "closed");
  }

  useEffect(() => {
    const update = () => setRoomy(ROOMY.matches);
    ROOMY.addEventListener("change", update);
    return () => ROOMY.removeEventListener("change", update);
  }, []);
  useLayoutEffect(() => (open && !roomy ? closeOnBack(() => setAsked(false)) : undefined), [open, roomy]);

  return { offered, open, asked, show };
}

/** @param {{title: string, asked: boolean, onClose: () => void, children?: import("preact").ComponentChildren}} props */
export function ChatDock({ title, asked, onClose, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!asked) return;
    element.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  function close() {
    onClose();
    document.querySelector(/** @type {"button"} */ (".bar .chat-button"))?.focus({ preventScroll: true });
  }

  return h(
    "aside",
    {
      class: "chat-dock",
      ref: element,
      tabIndex: -1,
      "aria-label": title,
      onKeyDown: (event) => event.key === "Escape" && close(),
    },
    h("h2", null, title),
    h(Button, { kind: "quiet", icon: "close", class: "chat-close", label: t("chat.close"), onClick: close }),
    children,
  );
}
