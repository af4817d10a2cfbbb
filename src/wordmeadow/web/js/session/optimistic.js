// Optimistic updates: what an unanswered action will most likely do, so that it shows at once.

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").Moment} Moment */
/**
 * @template {Action["type"]} Type
 * @typedef {(view: View, fields: Omit<Extract<Action, {type: Type}>, "type">, seat: string) => Partial<View> | null} Effect
 */
/** @typedef {{[Type in Action["type"]]?: Effect<Type>}} Effects */

/** @type {(seats: string[], seat: string, included: boolean) => string[]} */
export const including = (seats, seat, included) =>
  seats.filter((each) => each !== seat).concat(included ? seat : []);

/** @type {Effect<"ballot">} */
function ballot({ table }, { yes }, seat) {
  if (!table?.vote) return null;
  const { vote } = table;
  const cast = { yes: including(vote.yes, seat, yes), no: including(vote.no, seat, !yes) };
  return { table: { ...table, vote: { ...vote, ...cast } } };
}

/** @type {(view: View, fields: {player: string} & Partial<import("./types.js").Seat>) => Partial<View>} */
const changeSeat = ({ room }, { player, ...changes }) => ({
  room: {
    ...room,
    seats: room.seats.map((seat) => (seat.id === player ? { ...seat, ...changes } : seat)),
  },
});

/** @type {Effect<"reorder">} */
const reorder = ({ room }, { order }) => ({
  room: { ...room, seats: [...room.seats].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)) },
});

/** @type {Effects} */
const ARRANGEMENTS = {
  configure: ({ room }, changes) => ({ room: { ...room, settings: { ...room.settings, ...changes } } }),
  choose_avatar: changeSeat,
  watch: changeSeat,
  mute: changeSeat,
  mark_away: changeSeat,
  set_strength: (view, { player, strength }) => changeSeat(view, { player, computer: strength }),
  reorder,
};

/**
 * Whether something belongs to the turn that is on the table.
 * @type {(now: Moment, dated: {game?: number | null, turn?: number | null}) => boolean}
 */
export const isTimely = (now, dated) => dated.game === now.game && dated.turn === now.turn;

/**
 * @param {View} view
 * @param {import("./outbox.js").Act} act
 * @param {Moment} now
 * @param {Effects} [moves] Those of the game on the table.
 * @returns {View}
 */
export function predict(view, act, now, moves) {
  const { type, ...fields } = act.action;
  /** @type {Effects} */
  const effects = isTimely(now, act) ? { ...ARRANGEMENTS, ballot, ...moves } : ARRANGEMENTS;
  // The checker cannot see that an effect and its fields are picked by the same type.
  const effect =
    /** @type {((view: View, fields: object, seat: string) => Partial<View> | null) | undefined} */ (
      effects[type]
    );
  return { ...view, ...effect?.(view, fields, act.seat ?? view.you.own ?? "") };
}
