// Field, from the first clue to the winner, for every kind of viewer.

import { useFreshPage } from "../../play/changes.js";
import { usePrivacy } from "../../play/privacy.js";
import { h } from "../../vendor/preact.js";
import { DailyTable } from "./daily-table.js";
import { isDaily } from "./daily.js";
import { Notices } from "./notices.js";
import { Table } from "./table.js";

/**
 * @typedef {object} Step What each part of the screen is drawn from.
 * @property {import("../../session/types.js").Session} session
 * @property {import("../../session/protocol.js").FieldView} view
 * @property {import("../../play/privacy.js").Privacy} privacy
 */

/**
 * @param {{session: Step["session"], children?: import("preact").ComponentChildren}} props
 *   `children` are the page's own additions to the side column.
 */
export function FieldScreen({ session, children }) {
  const { field: view, room } = session;
  const privacy = usePrivacy(session);
  useFreshPage(`${room.game} ${view?.phase} ${view?.turns.length}`);
  if (!view) return null;
  if (isDaily(view)) return h(DailyTable, { session, view }, children);
  return (
    privacy.cover ?? [
      h(Notices, { session, view }),
      h(Table, { session, view, privacy, key: room.game }, children),
    ]
  );
}
