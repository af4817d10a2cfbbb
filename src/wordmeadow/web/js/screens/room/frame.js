// A room around its lobby or its game: the header, the banners and the sheets.

import { t } from "../../lib/text.js";
import { useFreshScene, useTitle } from "../../ui/page.js";
import { useEffect, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { useExperience } from "../learn/in-room.js";
import { Lobby } from "../lobby/screen.js";
import { Banners } from "./banners.js";
import { ChatSheet, useLines } from "./chat.js";
import { Header } from "./header.js";
import { MovedOn, useHeldResult } from "./held-result.js";
import { Reactions } from "./reactions.js";
import { Sideline } from "./sideline.js";
import { useWakeLock } from "./wake-lock.js";

/** @typedef {Parameters<import("../../session/roles.js").Open>[0]} SheetComponent */

/**
 * @param {{session: import("../../session/types.js").Session, sofa: boolean}} props
 *   `sofa` is for a screen that is read from across the room.
 */
export function RoomFrame({ session, sofa }) {
  const { held, next, leave } = useHeldResult(session, sofa);
  const drawn = held ?? session;
  const { room, kind, nextKind } = drawn;
  const [{ Sheet }, setShown] = useState(/** @type {{Sheet?: SheetComponent}} */ ({}));
  /** @type {import("../../session/roles.js").Open} */
  const open = (sheet) => setShown({ Sheet: sheet });
  // A sheet that has just opened another must not close that one.
  const onClose = () => setShown((shown) => (shown.Sheet === Sheet ? {} : shown));
  const main = useFreshScene(kind && room.game);
  const unread = useLines(session, Sheet === ChatSheet);

  useTitle(t(kind ? `page.${kind.name}` : "lobby.title"));
  useExperience(session);
  useWakeLock(Boolean(kind) || sofa);
  useLayoutEffect(() => setShown((shown) => (shown.Sheet === ChatSheet ? shown : {})), [room.game]);
  // Fetched while people gather, so that the deal shows at once. A failure is told when it matters.
  useEffect(() => void nextKind.table.Screen.preload().catch(() => {}), [nextKind]);

  return h(
    "div",
    { class: "frame" },
    h(Header, { session, open, unread }),
    h(Banners, { session, open }),
    h(
      "main",
      { ref: main, tabindex: -1 },
      kind
        ? h(
            kind.table.Screen,
            { session: drawn, key: room.game },
            h(Sideline, { session: drawn, open, sofa, held: Boolean(held) }),
          )
        : h(Lobby, { session, open, sofa }),
      held && h(MovedOn, { held, next, onLeave: leave }),
    ),
    h(Reactions, { session }),
    Sheet && h(Sheet, { session, open, onClose }),
  );
}
