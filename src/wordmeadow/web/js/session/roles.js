// Questions about who is who, asked of a session.

/** @typedef {import("./types.js").Session} Session */
/** @typedef {import("./types.js").Seat} Seat */
/**
 * A sheet is a dialog over the room. One is open at a time, and it may open another in its place.
 * @typedef {(sheet: import("preact").FunctionComponent<SheetProps>) => void} Open
 * @typedef {{session: Session, open: Open}} RoomProps
 * @typedef {RoomProps & {onClose: () => void}} SheetProps
 */

/** @param {Session} session */
export const gameUnderWay = ({ game }) => (game && game.phase !== "over" ? game : null);

/**
 * The seats in the game under way.
 * @param {Session} session
 */
export const playing = (session) => (gameUnderWay(session) && session.kind?.table.players(session)) || [];

/**
 * The game under way, unless it is in a phase in which nobody is timed or waited for.
 * @param {Session} session
 */
export function gameInMotion(session) {
  const game = gameUnderWay(session);
  return game && !session.kind?.table.restingPhases?.includes(game.phase) ? game : null;
}

/**
 * The seats of those who have not left for good.
 * @param {Session} session
 */
export const seatsOf = ({ room }) => room.seats.filter((seat) => !seat.gone);

/** @param {Session} session */
export const ownSeat = ({ room, you }) => room.seats.find(({ id }) => id === you.own);

/**
 * The name of a person, or of whoever holds a seat.
 * @param {Session["room"] | undefined} room
 * @param {string | null} id
 */
export const nameIn = (room, id) =>
  (
    room?.seats.find((seat) => seat.id === id || seat.person === id) ??
    room?.departed.find((person) => person.id === id)
  )?.name;

/**
 * Whether this device's owner said a line, in whichever seat (B6). The oldest lines name no person.
 * @param {Session} session
 * @param {Session["lines"][number]} line
 */
export function isOwnLine(session, { person, name }) {
  const own = ownSeat(session);
  return own !== undefined && (person ? person === own.person : name === own.name);
}

/**
 * @param {Session} session
 * @param {string} type
 */
export const isUnanswered = ({ unanswered }, type) => unanswered.some(({ action }) => action.type === type);

/**
 * Whether to offer this device a seat: a guest's, to lend them the phone, or one that may be its player's own.
 * @param {Session} session
 * @param {Seat} seat
 */
export function isClaimable(session, seat) {
  const { you } = session;
  if (session.room.event || !you.own || seat.computer || you.seats.includes(seat.id)) return false;
  return seat.guest || (!playing(session).includes(you.own) && (seat.away || !you.host));
}
