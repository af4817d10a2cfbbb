// A room around its lobby or its game: the header, the banners and the sheets.

import { t } from "../../lib/text.js";
import { ReactionsInTurn } from "../../play/turn.js";
import { useTurnIcon } from "../../ui/attention.js";
import { classes } from "../../ui/classes.js";
import { useFreshScene, useTitle } from "../../ui/page.js";
import { WordLanguage } from "../../ui/word.js";
import { useEffect, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { useExperience } from "../learn/in-room.js";
import { Lobby } from "../lobby/screen.js";
import { useNotificationLanguage } from "../people/notifications.js";
import { Paused } from "./at-event.js";
import { Banners } from "./banners.js";
import { hasCompany, useChatDock } from "./chat-dock.js";
import { Chat, silence, useLines } from "./chat.js";
import { Header } from "./header.js";
import { MovedOn, useHeldResult } from "./held-result.js";
import { Missed } from "./missed.js";
import { ReactionButtons, Reactions } from "./reactions.js";
import { Sideline } from "./sideline.js";
import { useWakeLock } from "./wake-lock.js";

/** @typedef {Parameters<import("../../session/roles.js").Open>[0]} SheetComponent */

/**
 * @param {{session: import("../../session/types.js").Session, sofa: boolean,
 *   banners?: import("preact").ComponentChildren}} props
 *   `sofa` is for a screen that is read from across the room.
 */
export function RoomFrame({ session, sofa, banners }) {
  const { held, next, leave } = useHeldResult(session, sofa);
  const drawn = held ?? session;
  const { room, kind, nextKind } = drawn;
  const [{ Sheet }, setShown] = useState(/** @type {{Sheet?: SheetComponent}} */ ({}));
  /** @type {import("../../session/roles.js").Open} */
  const open = (sheet) => setShown({ Sheet: sheet });
  // A sheet that has just opened another must not close that one.
  const onClose = () => setShown((shown) => (shown.Sheet === Sheet ? {} : shown));
  const main = useFreshScene(kind && room.game);
  const dock = useChatDock(session, sofa);
  const { unread, glimpse } = useLines(session, dock.open);
  // An open chat has the same buttons.
  const reacting =
    session.room.settings.reactions && !dock.open && !sofa && hasCompany(session) && !silence(session);
  // An organiser who looks in may have paused in order to talk about this very board.
  const paused = session.room.event?.paused && !sofa;

  const title = t(kind ? `page.${kind.name}` : "lobby.title");
  const awaited =
    room.settings.slow && session.you.seats.some((seat) => session.game?.awaited.includes(seat));
  useTitle(awaited ? t("slow.turn_title", { title }) : title);
  useTurnIcon(awaited);
  useExperience(session);
  useNotificationLanguage(session);
  useWakeLock(Boolean(kind) || sofa);
  useLayoutEffect(() => setShown({}), [room.game]);
  // Fetched while people gather, so that the deal shows at once. A failure is told when it matters.
  useEffect(() => void nextKind.table.Screen.preload().catch(() => {}), [nextKind]);

  const game =
    kind &&
    h(
      WordLanguage.Provider,
      { value: drawn.table?.language },
      h(
        ReactionsInTurn.Provider,
        { value: reacting && h(ReactionButtons, { session }) },
        h(
          kind.table.Screen,
          { session: drawn, key: room.game },
          h(Sideline, { session: drawn, open, sofa, held: Boolean(held) }),
        ),
      ),
    );

  return h(
    "div",
    { class: classes("frame", dock.open && "chatting", paused && "paused") },
    h(Header, { session, open, unread, dock }),
    h(Banners, { session, open }, banners, !sofa && h(Missed, { session })),
    paused && h(Paused, null),
    h(
      "main",
      { ref: main, tabindex: -1, class: classes(held && "left-behind") },
      game || h(Lobby, { session, open, sofa }),
      held && h(MovedOn, { held, next, onLeave: leave }),
    ),
    dock.open && h(Chat, { session, asked: dock.asked, onClose: () => dock.show(false) }),
    h(Reactions, { session, glimpse }),
    Sheet && h(Sheet, { session, open, onClose }),
  );
}
