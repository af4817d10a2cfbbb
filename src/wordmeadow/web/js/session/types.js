// What a screen is given of a room. The views are those of docs/protocol.md.

/** @typedef {import("../games/clover/cards.js").Card} Card */
/** @typedef {import("../games/clover/cards.js").Placement} Placement */
/** @typedef {import("../games/field/role.js").Team} Team */
/** @typedef {import("../games/field/role.js").Role} Role */
/** @typedef {"ok" | "doubtful" | "illegal" | "unjudged"} Verdict */
/** @typedef {"gentle" | "steady" | "sharp"} Strength */
/** @typedef {{reason: string, details: Record<string, string | number>}} Problem */
/** @typedef {Problem & {verdict: Verdict, suggestion: string | null}} Ruling */
/** @typedef {"cheer" | "laugh" | "wow" | "think" | "love" | "oops"} Reaction */
/** @typedef {{kind: "daily" | "shared", day: string | null}} Posed */
/** @typedef {{type: string, [field: string]: unknown}} Action */
/** @typedef {{captain: string, guessers: string[]}} Lineup */

/**
 * @typedef {{id: string, name: string, team: Team, watching: boolean, computer: Strength | null,
 *   guest: boolean, lender: string | null, away: boolean, muted: boolean, gone: boolean}} Seat
 * @typedef {{id: string, name: string, count: number, language: string,
 *   mix: "alone" | "mixed" | "top_up"}} OwnWords
 * @typedef {{game: "clover" | "field", decoys: number, remedy: boolean, puzzle_night: boolean,
 *   first: string | null, board: "fresh" | "starter" | "large", pack: string, own_words: OwnWords | null,
 *   judge: "enforce" | "advise" | "off", timer: number, chat: boolean, reactions: boolean,
 *   screen_moves: boolean, locked: boolean}} Settings
 * @typedef {{players: number, decoys: number, computers: boolean, best: number, games: number}} BestTotal
 * @typedef {{players: string[], teams: Partial<Record<Team, Lineup>>, words_needed: number,
 *   missing: Problem[]}} LobbyView
 * @typedef {{code: string | null, seats: Seat[], host: string | null, screens: number,
 *   claims: {number: number, seat: string}[], settings: Settings, lobby: LobbyView, warnings: Problem[],
 *   records: BestTotal[], game: number, games_logged: number}} RoomView
 * @typedef {{code: string | null, people: {id: string, name: string, away: boolean}[], playing: boolean,
 *   locked: boolean, full: boolean, claiming: string | null}} DoorView
 * @typedef {{number: number, at: number, seat?: string, name?: string, text?: string, notice?: string,
 *   details?: Record<string, string>}} Line
 */

/**
 * @typedef {{proposer: string, reason: string | null, voters: string[], majority: number, yes: string[],
 *   no: string[]}} VoteView
 * @typedef {{standing: "first" | "record" | "tie" | "below", previous: number | null}} Comparison
 * @typedef {{since: number, language: string, present: string[], silenced: string[], final_say: string | null,
 *   may_go_on: string[], vote: VoteView | null, unknown_words: string[], comparison: Comparison | null,
 *   posed: Posed | null}} TableView
 * @typedef {{puzzle: number, square: Card[], clues: string[], finished: boolean}} HandView
 * @typedef {{own: string | null, seats: string[], acts_for: string[], host: boolean, screen: boolean,
 *   seen_key: boolean, claiming: string | null, looking: string | null, hand: HandView | null,
 *   key: Role[] | null}} YouView
 */

/**
 * @typedef {{arrangement: Placement[], right: boolean[], rule: string}} AttemptView
 * @typedef {{number: number, maker: string, cards: Card[], clues: string[], attempts: AttemptView[],
 *   layout: Placement[] | null, verdicts: Verdict[] | null, points: number | null}} PuzzleView
 * @typedef {{maker: string, finished_writing: boolean, revealed: boolean, points: number | null}} LineView
 * @typedef {{phase: "writing" | "solving" | "reveal" | "over", turn: number, players: string[],
 *   awaited: string[], decoys: number, remedy: boolean, puzzle_night: boolean, lines: LineView[],
 *   presented: number, remakes: {maker: string, reason: string}[], total: number | null,
 *   highest_total: number | null, puzzle: PuzzleView | null, debrief: PuzzleView[]}} CloverView
 * @typedef {{slots: (number | null)[], rotations: number[], locked: number[], agreed: string[],
 *   heard: string[], mover: string | null, changes: number, idea_asked: boolean,
 *   idea: Placement[] | null}} Draft
 */

/**
 * @typedef {number | "unlimited"} ClueNumber
 * @typedef {{word: string, number: ClueNumber, verdict: Verdict | null, meant: number[] | null}} ClueView
 * @typedef {"stopped" | "used_up" | "neutral" | "opponent" | "stop_card" | "struck" | "won"
 *   | "unfinished"} Ending
 * @typedef {{team: Team, clue: ClueView | null, struck: ClueView[], guesses: number[],
 *   ending: Ending | null}} TurnView
 * @typedef {{team: Team, clue: string | null, number: ClueNumber | null, card: number | null,
 *   result: Role | "stopped" | "struck" | "unfinished", rule: string}} Row
 * @typedef {{phase: "clue" | "guessing" | "challenge" | "over", turn: number, size: 3 | 5, starter: boolean,
 *   words: string[], revealed: (Role | null)[], teams: Record<Team, Lineup>, needs: Record<Team, number>,
 *   awaited: string[], turns: TurnView[], numbers: ClueNumber[], guesses_left: number | null,
 *   may_stop: boolean, may_challenge: boolean, offers_to_end: Team[], record: Row[], winner: Team | null,
 *   key: Role[] | null}} FieldView
 */

/**
 * A room at one moment: the server's last view, with this device's unanswered moves drawn over it.
 * A new one is made for every change; its functions stay the same.
 * @typedef {object} Session
 * @property {string} key
 * @property {RoomView} room
 * @property {CloverView | null} clover
 * @property {FieldView | null} field
 * @property {TableView | null} table
 * @property {Draft | null} draft
 * @property {YouView} you
 * @property {Line[]} lines
 * @property {Record<string, number>} points By seat, the card that it holds or points at in this turn.
 * @property {string[] | null} note The half-written clues of the seat looked on as, typed here or saved.
 * @property {{action: Action, seat: string | null}[]} unanswered
 * @property {boolean} connected
 * @property {boolean} tableOnly This tab is safe to share on a call: it never shows a secret.
 * @property {(action: Action, options?: {seat?: string | null, quiet?: boolean}) => Promise<Problem | null>} act
 *   Gives null once the action is saved. A refusal is also shown as a toast, unless `quiet`.
 * @property {(seat: string | null) => void} look With null, the secret leaves the session at once.
 * @property {(seat: string, clue: string, side?: number) => Promise<Ruling | null>} judge
 *   Gives null when there is no ruling to be had.
 * @property {(seat: string, clues: string[]) => void} keepNote Call it on every keystroke.
 * @property {(seat: string, card: number | null) => void} point
 * @property {(seat: string, reaction: Reaction) => void} react
 * @property {(listener: (seat: string, reaction: Reaction) => void) => () => void} onReaction
 * @property {(seat: string | null) => string} nameOf
 * @property {() => number} now The server's clock, in seconds.
 */

export {};
