// What the page needs of a way to play. Each folder of games/ describes itself so, and games/kinds.js lists them.

/** @typedef {import("./types.js").Session} Session */
/** @typedef {import("./types.js").Settings} Settings */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").PastGame} PastGame */
/** @typedef {import("../ui/icon.js").IconName} IconName */
/** @typedef {import("preact").ComponentChild} Child */
/**
 * @template Props
 * @typedef {import("preact").FunctionComponent<Props>} Component
 */

/**
 * @typedef {object} Kind
 * @property {import("./types.js").KindName} name As the server calls it. Its part of a frame, its picture in
 *   art/, and its sentences `page.NAME` and `page.NAME_pitch` are named after it.
 * @property {Settings["game"]} game The game that it is a way to play: its own name, unless it is a variant.
 * @property {TableParts} table
 * @property {LobbyParts} lobby
 * @property {LearningParts} learn
 * @property {HistoryParts} history
 * @property {WayToPlayAlone[]} [alone] Its buttons on its game's card on the home page.
 * @property {DailyParts} [daily]
 * @property {PrintParts} [print]
 * @property {Component<{}>} [Companion] Its scorekeeper for a real table.
 */

/**
 * @typedef {object} TableParts A game that is on the table.
 * @property {Component<{session: Session}> & {preload: () => Promise<void>}} Screen
 *   Its children are the room's additions to the side column.
 * @property {(view: import("./types.js").View) => string[]} players
 * @property {import("./types.js").SecretName[]} secrets Its fields of `you`.
 * @property {(view: import("./types.js").View, seat: string) => boolean} [needsSecret] Whether this step shows
 *   a player their secret unasked, on their own phone. If it is left out, every step does.
 * @property {import("./optimistic.js").Effects} [moves] The moves that are drawn before the server answers.
 * @property {string} silenced The sentence for a player who may not chat.
 * @property {string[]} [restingPhases] Those in which nobody is timed or waited for.
 * @property {string[]} [individualPhases] Those that need each awaited player. In the rest, any one will do.
 * @property {(session: Session) => boolean} [isCrowded] Whether a big screen has no space for the invitation.
 */

/**
 * @typedef {object} LobbyParts The game that will be dealt next.
 * @property {(settings: Settings) => string} size How many can play, in words.
 * @property {(settings: Settings) => (string | false)[]} summary Its main setting, and any unusual one.
 * @property {Component<{session: import("./types.js").Choosing}>} Options
 * @property {Component<LineupProps>} Lineup
 * @property {string} drawLots The sentence on the button that shuffles the line-up.
 * @property {Component<{session: Session, seat: Seat}>} [Placing] Its controls in one seat's sheet.
 * @property {(settings: Settings) => string | false} [fixedWords] Says so, if the room's words go unused.
 */

/**
 * @typedef {object} LineupProps Who plays the game under way, or else the next.
 * @property {Session} session
 * @property {Seat[]} players
 * @property {(seat: Seat, role?: SeatRole) => Child} row Draws one seat as a list item.
 */

/** @typedef {{name: string, icon?: IconName}} SeatRole */

/**
 * @typedef {object} LearningParts
 * @property {Component<{onDone: () => void}>} Lesson
 * @property {(session?: Session) => (Chapter | false)[]} chapters In a room, only the rules in force.
 */

/**
 * Each rule is a sentence of the catalogue. A chapter that belongs to a phase has that phase's name.
 * @typedef {{name: string, icon: IconName, rules: string[]}} Chapter
 */

/**
 * @typedef {object} HistoryParts
 * @property {(game: PastGame) => string} outcome
 * @property {Component<{room: string, game: PastGame, onClose: () => void, only?: number}>} Debrief
 *   `only` draws that one page, for a caller that has its own way to go on.
 * @property {Component<{session: Session}>} [Records]
 */

/**
 * @typedef {object} DailyParts A score is a number, and 0 is a loss.
 * @property {(score: number) => string} describe
 * @property {(score: number) => number} merit Higher for a better score.
 * @property {(session: Session) => string[]} picture Lines that show how the try went, and spoil nothing.
 */

/** @typedef {{icon: IconName, label: string} & ({href: string} | {solo: string, asks?: Question[]})} WayToPlayAlone */
/**
 * A field of the request for a room. Its sentences are in the catalogue, under `solo.NAME`.
 * @typedef {{name: string, values: string[], usual: string}} Question
 */

/** @typedef {Record<string, string | number | boolean>} KitChoices */
/** @typedef {{choices: KitChoices, onChange: (changes: KitChoices) => void}} KitProps */

/**
 * @typedef {object} PrintParts
 * @property {KitChoices} usual Its own choices, as they are at first.
 * @property {Component<KitProps>} Options
 * @property {(choices: KitChoices) => KitChoices} [settle] Overrides the choices that others rule out.
 * @property {(choices: KitChoices, words: number) => string | false} [forShortList] A choice that would make a list
 *   of so few words do.
 * @property {string[]} [parts] What can be saved apart from the whole kit.
 */

export {};
