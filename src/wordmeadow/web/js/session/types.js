// What a screen is given of a room. The server's own types are in protocol.d.ts, which is generated.

/** @typedef {import("./protocol.js").Act["action"]} Action */
/** @typedef {import("./protocol.js").Reason} Problem */
/** @typedef {import("./protocol.js").Ruling} Ruling */
/** @typedef {import("./protocol.js").SeatView} Seat */
/** @typedef {import("./protocol.js").SettingsView} Settings */
/** @typedef {import("./protocol.js").React["reaction"]} Reaction */
/** @typedef {import("./kind.js").Kind} Kind */
/** @typedef {{game: number, turn: number}} Moment */

/**
 * The parts of the frames so far, each as it was last sent.
 * @typedef {Required<Omit<import("./protocol.js").Frame,
 *   "now" | "door" | "lines" | "hints" | "progress" | "note" | "answer" | "problem" | "closed">>} View
 */

/**
 * The parts that hold a game, each named after its kind.
 * @typedef {{[Name in keyof View]: NonNullable<View[Name]> extends {phase: string} ? Name : never}[keyof View]} KindName
 */

/** @typedef {keyof View["you"]} SecretName */

/** @typedef {import("./protocol.js").FinishedGameView} PastGame */

/**
 * A room at one moment: the server's last view, with this device's unanswered moves drawn over it.
 * A new one is made for every change; its functions stay the same.
 * @typedef {View & SessionState} Session
 */

/**
 * As much of a session as it takes to choose a game, its options and its words. An event has this much too.
 * @typedef {Pick<Session, "key" | "act" | "nameOf" | "nextKind"> & {isEvent?: boolean, room: {settings: Settings,
 *   lobby: Pick<View["room"]["lobby"], "players" | "words_needed" | "fewest_words">}}} Choosing
 * @typedef {{session: Choosing, onClose: () => void,
 *   open: (sheet: (props: ChoosingProps) => import("preact").ComponentChildren) => void}} ChoosingProps
 */

/**
 * @typedef {object} ActOptions
 * @property {string | null} [seat] Who acts, if not the device's own seat.
 * @property {boolean} [quiet] The caller shows a refusal. Otherwise it is a toast.
 * @property {AbortSignal} [signal] For a step that can be cancelled while it waits for a connection.
 * @property {Promise<boolean>} [unless] A check that may yet call the action off. Meanwhile the action is kept
 *   unsent, and a later visit sends it unchecked.
 */

/**
 * @typedef {object} SessionState
 * @property {string} key
 * @property {Kind | null} kind Of the game on the table.
 * @property {View[KindName]} game The view of that game, for what all kinds have in common.
 * @property {Kind} nextKind Of the game that the lobby would deal.
 * @property {import("./protocol.js").ChatLineView[]} lines
 * @property {Record<string, number>} points By seat, the card that it holds or points at in this turn.
 * @property {Record<string, number>} written By seat, how many clues it has begun in this turn.
 * @property {string[] | null} note The half-written clues of the seat looked on as, typed here or saved.
 * @property {{action: Action, seat: string | null}[]} unanswered
 * @property {boolean} connected
 * @property {boolean} tableOnly This tab is safe to share on a call: it never shows a secret.
 * @property {string | null} soleSeat The one player who looks at this device, unless it is shared (B5).
 * @property {(action: Action, options?: ActOptions) => Promise<Problem | null>} act
 *   Gives null once the action is saved. Until then it is kept on the device.
 * @property {(seat: string | null) => Promise<boolean>} look Ask for a seat's secret, and learn whether it came.
 *   It leaves `you` when the turn ends, when the page is hidden, or at once with null.
 * @property {(seat: string, clue: string, side?: number) => Promise<Ruling | null>} judge
 *   Gives null when there is no ruling to be had.
 * @property {() => Promise<Record<string, string> | null>} meanings Of the words on the cards that this tab is sent.
 * @property {(seat: string, clues: string[]) => void} keepNote Call it on every keystroke.
 * @property {(seat: string, card: number | null) => void} point
 * @property {(seat: string, reaction: Reaction) => void} react
 * @property {(listener: (seat: string, reaction: Reaction) => void) => () => void} onReaction
 * @property {(id: string | null) => string} nameOf Of a person, or of whoever holds a seat.
 * @property {() => number} now The server's clock, in seconds.
 */

export {};
