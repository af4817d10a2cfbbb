// What a solver's move will do to the shared draft, so that it shows before the server has answered.

import { including } from "../../session/optimistic.js";

/** @type {import("../../session/optimistic.js").Effect<"place">} */
function place({ draft }, { card, slot, rotation }, seat) {
  if (!draft) return null;
  const origin = draft.slots.indexOf(card);
  if (draft.locked.includes(origin) || (slot !== null && draft.locked.includes(slot))) return null;
  if (origin === (slot ?? -1) && draft.rotations[card] === rotation) return null;
  const [slots, rotations] = [[...draft.slots], [...draft.rotations]];
  if (origin >= 0) slots[origin] = slot === null ? null : slots[slot];
  if (slot !== null) slots[slot] = card;
  rotations[card] = rotation;
  const heard = including(draft.heard, seat, true);
  return {
    draft: { ...draft, slots, rotations, heard, agreed: [], mover: seat, changes: draft.changes + 1 },
  };
}

/** @type {(agreed: boolean) => import("../../session/optimistic.js").Effect<"agree" | "disagree">} */
const agreement =
  (agreed) =>
  ({ draft }, _, seat) =>
    draft && {
      draft: {
        ...draft,
        agreed: including(draft.agreed, seat, agreed),
        heard: including(draft.heard, seat, true),
      },
    };

export const MOVES = { place, agree: agreement(true), disagree: agreement(false) };
