// What an unanswered action will most likely do, so that it shows at once. The server's view replaces it.

/** @typedef {import("./types.js").Session} Session */
/** @typedef {Pick<Session, "room" | "clover" | "field" | "table" | "draft" | "you">} View */
/** @typedef {(view: View, fields: any, seat: string) => Partial<View> | null} Effect */

/** @type {(seats: string[], seat: string, included: boolean) => string[]} */
const including = (seats, seat, included) =>
  seats.filter((each) => each !== seat).concat(included ? seat : []);

/** @type {Effect} */
function place({ draft }, { card, slot, rotation }, seat) {
  if (!draft) return null;
  const origin = draft.slots.indexOf(card);
  if (draft.locked.includes(origin) || draft.locked.includes(slot)) return null;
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

/** @type {(agreed: boolean) => Effect} */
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

/** @type {Effect} */
function ballot({ table }, { yes }, seat) {
  if (!table?.vote) return null;
  const { vote } = table;
  const cast = { yes: including(vote.yes, seat, yes), no: including(vote.no, seat, !yes) };
  return { table: { ...table, vote: { ...vote, ...cast } } };
}

/** @type {Effect} */
const changeSeat = ({ room }, { player, strength, ...changes }) => ({
  room: {
    ...room,
    seats: room.seats.map((seat) =>
      seat.id === player ? { ...seat, ...changes, computer: strength ?? seat.computer } : seat,
    ),
  },
});

/** @type {Effect} */
const reorder = ({ room }, { order }) => ({
  room: { ...room, seats: [...room.seats].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)) },
});

/** @type {Record<string, Effect | undefined>} */
const MOVES = { place, ballot, agree: agreement(true), disagree: agreement(false) };

/** @type {Record<string, Effect | undefined>} */
const ARRANGEMENTS = {
  configure: ({ room }, changes) => ({ room: { ...room, settings: { ...room.settings, ...changes } } }),
  watch: changeSeat,
  mute: changeSeat,
  mark_away: changeSeat,
  set_strength: changeSeat,
  reorder,
};

/** @param {View} view */
export const momentOf = ({ room, clover, field }) => ({
  game: room.game,
  turn: (clover ?? field)?.turn ?? 0,
});

/**
 * Whether something belongs to the turn that is on the table.
 * @param {View} view
 * @param {{game: number | null, turn: number | null}} dated
 */
export function isTimely(view, dated) {
  const { game, turn } = momentOf(view);
  return dated.game === game && dated.turn === turn;
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Act} act
 * @returns {View}
 */
export function foresee(view, act) {
  const { type, ...fields } = act.action;
  const effect = ARRANGEMENTS[type] ?? (isTimely(view, act) ? MOVES[type] : undefined);
  return { ...view, ...effect?.(view, fields, act.seat ?? view.you.own ?? "") };
}
