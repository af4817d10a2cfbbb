// Field together, from the first clue to the last guess, for every kind of viewer.

import { useFreshPage } from "../../play/changes.js";
import { usePrivacy } from "../../play/privacy.js";
import { Fragment, h } from "../../vendor/preact.js";
import { Offer } from "./ending-early.js";
import { Table } from "./table.js";

/**
 * @typedef {object} Step What each part of the screen is drawn from.
 * @property {import("../../session/types.js").Session} session
 * @property {import("./sides.js").TogetherView} view
 * @property {import("../../play/privacy.js").Privacy} privacy
 */

/** @param {{session: Step["session"], children?: import("preact").ComponentChildren}} props */
export function TogetherScreen({ session, children }) {
  const { together: view, room } = session;
  const privacy = usePrivacy(session);
  useFreshPage(`${room.game} ${view?.phase} ${view?.turns.length}`);
  if (!view || privacy.cover) return privacy.cover;
  const step = { session, view, privacy };
  return h(Fragment, { key: room.game }, h(Offer, step), h(Table, step, children));
}
