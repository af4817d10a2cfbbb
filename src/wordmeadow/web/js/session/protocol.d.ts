// Generated from docs/protocol.schema.json by `python -m tools.protocol_schema`. Do not edit.

export type Message = ClientMessage | Frame | FinishedGameView | EventFrame | Results;
export type ClientMessage = Act | Look | Note | Judge | Meanings | Point | React | Ping;
/**
 * A card, by its index among a puzzle's cards, and its clockwise quarter turns.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Placement = [number, number];

/**
 * An action in its envelope. It is always answered, and a repeat of its `id` gets the first answer.
 */
export interface Act {
  type: "act";
  id: string;
  seat?: string | null;
  game?: number | null;
  turn?: number | null;
  action:
    | Join
    | JoinAsScreen
    | AddGuest
    | AddComputer
    | SetStrength
    | Rename
    | ChooseAvatar
    | Watch
    | ChooseTeam
    | Reorder
    | ClaimSeat
    | WithdrawClaim
    | AnswerClaim
    | MakeDeviceLink
    | UseDeviceLink
    | ForgetDevices
    | Subscribe
    | Unsubscribe
    | Nudge
    | HandOver
    | GoOnWithout
    | ReplaceStandIn
    | Remove
    | RemoveScreen
    | MarkAway
    | MakeHost
    | Say
    | Mute
    | Configure
    | UseWords
    | TakeOffer
    | DrawLots
    | Start
    | EndGame
    | CloseGame
    | Ballot
    | ReportUnknownWords
    | Write
    | Reopen
    | Redeal
    | GoOn
    | ProposeRemake
    | Place
    | Agree
    | Disagree
    | FinalSay
    | AskIdea
    | OfferIdea
    | OpenPuzzle
    | TryPuzzle
    | GiveClue
    | Reveal
    | Stop
    | Challenge
    | OfferToEnd
    | JoinTeam
    | LetBegin;
}
/**
 * Take a seat.
 */
export interface Join {
  type: "join";
  name: string;
}
/**
 * Become a big screen, or with `on` false stop being one. A seated device may only if it hosts.
 */
export interface JoinAsScreen {
  type: "join_as_screen";
  on?: boolean;
}
/**
 * Seat a player who has no phone. They borrow that of `lender`, or else the host's.
 */
export interface AddGuest {
  type: "add_guest";
  name: string;
  lender?: string | null;
}
export interface AddComputer {
  type: "add_computer";
  strength?: "gentle" | "sharp" | "steady";
  team?: ("A" | "B") | null;
  captain?: boolean;
}
export interface SetStrength {
  type: "set_strength";
  player: string;
  strength: "gentle" | "sharp" | "steady";
}
export interface Rename {
  type: "rename";
  player: string;
  name: string;
}
/**
 * Refused if another player has it, unless all are in use.
 */
export interface ChooseAvatar {
  type: "choose_avatar";
  player: string;
  avatar:
    | "acorn"
    | "apple"
    | "bee"
    | "bird"
    | "butterfly"
    | "cherries"
    | "fir"
    | "fish"
    | "fox"
    | "frog"
    | "moon"
    | "rabbit"
    | "snail"
    | "star"
    | "toadstool"
    | "tulip";
}
/**
 * Sit the next games out, or play again.
 */
export interface Watch {
  type: "watch";
  player: string;
  watching: boolean;
}
export interface ChooseTeam {
  type: "choose_team";
  player: string;
  team: "A" | "B";
  captain?: boolean;
}
/**
 * Every seat, in its new order.
 */
export interface Reorder {
  type: "reorder";
  order: string[];
}
/**
 * Ask to move a seat to this device. With nobody there to consent, an unlocked room grants it.
 */
export interface ClaimSeat {
  type: "claim_seat";
  player: string;
}
/**
 * Stop asking for a seat. Joining does so too.
 */
export interface WithdrawClaim {
  type: "withdraw_claim";
}
/**
 * Consent to another device's claim, or turn it down.
 */
export interface AnswerClaim {
  type: "answer_claim";
  claim: number;
  consent: boolean;
}
/**
 * Get a token, in `you.device_link`, that adds one more device to this one's seats within an hour.
 */
export interface MakeDeviceLink {
  type: "make_device_link";
}
/**
 * Become the second device of whoever made this link.
 */
export interface UseDeviceLink {
  type: "use_device_link";
  token: string;
}
/**
 * Put out every device that was added by a link.
 */
export interface ForgetDevices {
  type: "forget_devices";
}
/**
 * Be told by Web Push when a slow room waits for this device. The fields are the browser's.
 */
export interface Subscribe {
  type: "subscribe";
  endpoint: string;
  p256dh: string;
  auth: string;
  language?: string;
}
export interface Unsubscribe {
  type: "unsubscribe";
  endpoint: string;
}
/**
 * Remind a player whom the game waits for, once an hour at most.
 */
export interface Nudge {
  type: "nudge";
  player: string;
}
/**
 * Give the seat of someone away, a guest or a computer to the watcher `to`, or else to a computer.
 */
export interface HandOver {
  type: "hand_over";
  player: string;
  to?: string | null;
  strength?: "gentle" | "sharp" | "steady";
}
/**
 * Play on without someone who is away and awaited. An organiser may do so without anyone.
 */
export interface GoOnWithout {
  type: "go_on_without";
  player: string;
}
/**
 * A watcher takes the seat `player`, which a computer holds for someone who has gone.
 */
export interface ReplaceStandIn {
  type: "replace_stand_in";
  player: string;
}
/**
 * Leave the room. When the host removes another player, that player's device is put out too.
 */
export interface Remove {
  type: "remove";
  player: string;
}
/**
 * Put a big screen out of the room.
 */
export interface RemoveScreen {
  type: "remove_screen";
  screen: number;
}
export interface MarkAway {
  type: "mark_away";
  player: string;
  away: boolean;
}
/**
 * Give hosting away. A host who has only borrowed it passes the loan on.
 */
export interface MakeHost {
  type: "make_host";
  player: string;
}
/**
 * A line of chat.
 */
export interface Say {
  type: "say";
  text: string;
}
export interface Mute {
  type: "mute";
  player: string;
  muted: boolean;
}
/**
 * Change the settings that are given. Those of a game take effect at the next deal.
 */
export interface Configure {
  type: "configure";
  game?: "clover" | "field";
  language?: string;
  pack?: "abstract" | "children" | "deck" | "learners";
  judge?: "advise" | "enforce" | "off";
  timer?: number;
  chat?: boolean;
  reactions?: boolean;
  screen_moves?: boolean;
  locked?: boolean;
  slow?: boolean;
  decoys?: number;
  remedy?: boolean;
  puzzle_night?: boolean;
  first?: string | null;
  makers?: number;
  board?: ("fresh" | "large" | "starter") | "together";
  difficulty?: "easy" | "hard" | "standard";
}
/**
 * Play with an uploaded or offered list, or with none. In a game, the list itself cannot change.
 */
export interface UseWords {
  type: "use_words";
  list: string | null;
  name?: string;
  language?: string;
  mix?: "alone" | "mixed" | "top_up";
  show_meanings?: boolean;
}
/**
 * Set the next game up as one of the lobby's `offers` says: its settings, computers and teams at once.
 */
export interface TakeOffer {
  type: "take_offer";
  offer: string;
}
/**
 * Shuffle the seat order, or the teams and captains in a game that has them.
 */
export interface DrawLots {
  type: "draw_lots";
}
/**
 * Deal a game.
 */
export interface Start {
  type: "start";
}
/**
 * End the game under way early. It stays on the table, with its debrief.
 */
export interface EndGame {
  type: "end_game";
}
/**
 * Go back to the lobby. A game under way is ended, and stays shown if its rules give it a result.
 */
export interface CloseGame {
  type: "close_game";
}
/**
 * Vote on a remake or a challenge. The proposer's no withdraws; a challenged captain's yes concedes.
 */
export interface Ballot {
  type: "ballot";
  yes: boolean;
}
/**
 * Say which words on the table the computer does not know.
 */
export interface ReportUnknownWords {
  type: "admit";
  words: string[];
}
/**
 * Finish writing: the clues for north, east, south and west.
 */
export interface Write {
  type: "write";
  /**
   * @minItems 4
   * @maxItems 4
   */
  clues: [string, string, string, string];
}
/**
 * Take finished clues back to edit them.
 */
export interface Reopen {
  type: "reopen";
}
/**
 * In solo play, swap the computer's cards before it writes.
 */
export interface Redeal {
  type: "redeal";
}
/**
 * Clear a revealed puzzle (C20). For its maker or the host.
 */
export interface GoOn {
  type: "go_on";
}
export interface ProposeRemake {
  type: "propose_remake";
  reason: "forgotten_layout" | "hint" | "illegal_clue" | "other";
}
/**
 * Put a card in a slot, or among the loose ones. A card already in that slot swaps places with it.
 */
export interface Place {
  type: "place";
  card: number;
  slot: number | null;
  rotation: number;
}
/**
 * Agree to the arrangement as seen. When all solvers present have, it is submitted.
 */
export interface Agree {
  type: "agree";
  arrangement: Placement[];
}
/**
 * Take an agreement back.
 */
export interface Disagree {
  type: "disagree";
}
/**
 * Submit the arrangement as seen, agreed or not (C15).
 */
export interface FinalSay {
  type: "final_say";
  arrangement: Placement[];
}
/**
 * Ask a computer solver what it would try.
 */
export interface AskIdea {
  type: "ask_idea";
}
export interface OfferIdea {
  type: "offer_idea";
  arrangement: Placement[];
}
/**
 * Look at another player's puzzle, by its number. Its clues can then no longer be edited.
 */
export interface OpenPuzzle {
  type: "open_puzzle";
  puzzle: number;
}
/**
 * Check an arrangement of a puzzle that was opened.
 */
export interface TryPuzzle {
  type: "try_puzzle";
  puzzle: number;
  attempt: number;
  arrangement: Placement[];
}
export interface GiveClue {
  type: "give_clue";
  word: string;
  number: number | "unlimited";
  meant?: number[];
}
export interface Reveal {
  type: "reveal";
  card: number;
}
/**
 * End the team's turn by choice.
 */
export interface Stop {
  type: "stop";
  why?: ("found_all" | "no_link" | "too_risky" | "unknown_clue") | null;
}
/**
 * Challenge the other captain's clue (F12).
 */
export interface Challenge {
  type: "challenge";
}
/**
 * A captain offers to end the game unfinished (F14), or takes the offer back.
 */
export interface OfferToEnd {
  type: "offer_to_end";
  offered?: boolean;
}
/**
 * A watcher joins a game under way, as a guesser.
 */
export interface JoinTeam {
  type: "join_team";
  team: "A" | "B";
}
/**
 * Leave the first clue to the other side (F21).
 */
export interface LetBegin {
  type: "let_begin";
}
/**
 * Look on as one of this device's seats, or with null as the table.
 */
export interface Look {
  type: "look";
  seat: string | null;
}
/**
 * Half-written clues, kept for a seat until the turn ends.
 */
export interface Note {
  type: "note";
  seat: string;
  game: number;
  turn: number;
  clues: string[];
}
/**
 * Ask for a ruling on a clue as it is typed. `side` is for a game in which a player writes several.
 */
export interface Judge {
  type: "judge";
  id: string;
  seat: string;
  clue: string;
  side?: number;
}
/**
 * Ask what the words mean that are on the cards which this socket is shown.
 */
export interface Meanings {
  type: "meanings";
  id: string;
}
/**
 * A solver holds a card, or a guesser points at one. With `card` null, they let go.
 */
export interface Point {
  type: "point";
  seat: string;
  game: number;
  turn: number;
  card: number | null;
}
export interface React {
  type: "react";
  seat: string;
  reaction: "cheer" | "laugh" | "love" | "oops" | "think" | "wow";
}
/**
 * Ask for the server's time, to learn that the link is alive.
 */
export interface Ping {
  type: "ping";
}
/**
 * One message from the server: the parts that have changed, each whole.
 */
export interface Frame {
  now?: number;
  door?: DoorView | null;
  lines?: ChatLineView[];
  hints?: (Point | React)[];
  progress?: Progress[];
  note?: Note;
  answer?: Answer;
  problem?: Reason;
  closed?: Reason;
  room?: RoomView;
  clover?: CloverView | null;
  slow?: SlowView | null;
  field?: FieldView | null;
  together?: TogetherView | null;
  table?: TableView | null;
  draft?: DraftView | null;
  you?: YouView;
}
/**
 * All that a device sees of a room that it has not joined.
 */
export interface DoorView {
  code: string | null;
  people: DoorSeat[];
  playing: boolean;
  locked: boolean;
  full: boolean;
  slow: boolean;
  sent_by: string | null;
  claiming: string | null;
  lost: string | null;
  posed: boolean;
  event: string | null;
}
export interface DoorSeat {
  id: string;
  name: string;
  avatar:
    | "acorn"
    | "apple"
    | "bee"
    | "bird"
    | "butterfly"
    | "cherries"
    | "fir"
    | "fish"
    | "fox"
    | "frog"
    | "moon"
    | "rabbit"
    | "snail"
    | "star"
    | "toadstool"
    | "tulip";
  away: boolean;
}
/**
 * What a person said (`person`, `seat`, `name`, `text`), or a notice (`notice`, `details`).
 */
export interface ChatLineView {
  number: number;
  at: number;
  person?: string | null;
  seat?: string | null;
  name?: string | null;
  text?: string | null;
  notice?: string | null;
  details?: {
    [k: string]: string | number;
  } | null;
}
/**
 * How many of their clues a player has begun to write. The server works it out from their note.
 */
export interface Progress {
  type: "progress";
  seat: string;
  game: number;
  turn: number;
  written: number;
}
/**
 * To an `act`, a `judge` or a `meanings`, by its id.
 */
export interface Answer {
  id: string;
  refusal?: Reason | null;
  ruling?: Ruling | null;
  meanings?: {
    [k: string]: string;
  } | null;
}
/**
 * A sentence of the text catalogue, by its key, with the details that fill its braces.
 */
export interface Reason {
  reason: string;
  details: {
    [k: string]: string | number;
  };
}
/**
 * A verdict, with the catalogue key of its reason and the details that the sentence names.
 */
export interface Ruling {
  verdict: "doubtful" | "illegal" | "ok";
  reason: string;
  details: {
    [k: string]: string;
  };
  suggestion: string | null;
}
export interface RoomView {
  code: string | null;
  seats: SeatView[];
  departed: PersonView[];
  host: string | null;
  host_lent: boolean;
  screens: number;
  all_screens: ScreenView[];
  claims: ClaimView[];
  lobby: LobbyView;
  warnings: Reason[];
  records: BestTotal[];
  all_records: RecordView[];
  game: number;
  games_logged: number;
  event: BelongingView | null;
  settings: SettingsView;
}
export interface SeatView {
  id: string;
  person: string;
  name: string;
  avatar:
    | (
        | "acorn"
        | "apple"
        | "bee"
        | "bird"
        | "butterfly"
        | "cherries"
        | "fir"
        | "fish"
        | "fox"
        | "frog"
        | "moon"
        | "rabbit"
        | "snail"
        | "star"
        | "toadstool"
        | "tulip"
      )
    | null;
  team: "A" | "B";
  watching: boolean;
  computer: ("gentle" | "sharp" | "steady") | null;
  guest: boolean;
  lender: string | null;
  needs_phone: boolean;
  away: boolean;
  muted: boolean;
  gone: boolean;
}
export interface PersonView {
  id: string;
  name: string;
  computer: boolean;
}
export interface ScreenView {
  number: number;
  name: string | null;
  host: boolean;
  away: boolean;
}
export interface ClaimView {
  number: number;
  seat: string;
}
/**
 * The next game, as it would be dealt now.
 */
export interface LobbyView {
  kind: string;
  players: string[];
  teams: {
    [k: string]: LineupView;
  };
  picked: string[];
  words_needed: number;
  fewest_words: number;
  missing: Reason[];
  offers: OfferView[];
}
export interface LineupView {
  captain: string;
  guessers: string[];
}
/**
 * A way to play that suits the people present. `take_offer` sets it up.
 */
export interface OfferView {
  name: string;
  kind: string;
  taken: boolean;
}
/**
 * A record of plain Clover, for two to six. `all_records` has these and every other.
 */
export interface BestTotal {
  players: number;
  decoys: number;
  computers: boolean;
  best: number;
  games: number;
}
/**
 * The best score among the games of one kind on the same terms.
 */
export interface RecordView {
  kind: string;
  terms: {
    [k: string]: boolean | number | string;
  };
  best: number;
  games: number;
}
/**
 * Which table of which event a room is.
 */
export interface BelongingView {
  event: string;
  table: number;
  paused: boolean;
  stand_ins: string[];
}
export interface SettingsView {
  own_words: OwnWordsView | null;
  game: "clover" | "field";
  language: string;
  pack: "abstract" | "children" | "deck" | "learners";
  judge: "advise" | "enforce" | "off";
  timer: number;
  chat: boolean;
  reactions: boolean;
  screen_moves: boolean;
  locked: boolean;
  slow: boolean;
  decoys: number;
  remedy: boolean;
  puzzle_night: boolean;
  first: string | null;
  makers: number;
  board: ("fresh" | "large" | "starter") | "together";
  difficulty: "easy" | "hard" | "standard";
}
export interface OwnWordsView {
  id: string;
  name: string;
  count: number;
  language: string;
  mix: "alone" | "mixed" | "top_up";
  meanings: number;
  show_meanings: boolean;
}
export interface CloverView {
  phase: "over" | "reveal" | "solving" | "writing";
  turn: number;
  players: string[];
  awaited: string[];
  decoys: number;
  remedy: boolean;
  puzzle_night: boolean;
  lines: PuzzleScoreView[];
  presented: number;
  remakes: RemakeView[];
  total: number | null;
  highest_total: number | null;
  puzzle: PuzzleView | null;
  debrief: PuzzleView[];
  ended_early: boolean;
  big_table: boolean;
  short_list: boolean;
}
export interface PuzzleScoreView {
  maker: string;
  finished_writing: boolean;
  revealed: boolean;
  points: number | null;
}
export interface RemakeView {
  maker: string;
  reason: "forgotten_layout" | "hint" | "illegal_clue" | "other";
}
export interface PuzzleView {
  number: number;
  maker: string;
  cards: string[][];
  clues: string[];
  attempts: AttemptView[];
  layout: Placement[] | null;
  verdicts: ("doubtful" | "illegal" | "ok" | "unjudged")[] | null;
  points: number | null;
  writers: (string | null)[];
}
export interface AttemptView {
  arrangement: Placement[];
  right: boolean[];
  rule: "C17" | "C18" | "C19";
}
export interface SlowView {
  phase: "over" | "playing";
  turn: number;
  players: string[];
  awaited: string[];
  decoys: number;
  puzzle_night: boolean;
  sent: boolean;
  puzzles: ProgressView[];
  total: number | null;
  highest_total: number | null;
  closed: boolean;
  debrief: BoardView[];
}
export interface ProgressView {
  number: number;
  maker: string;
  finished_writing: boolean;
  writers: (string | null)[];
  opened_by: string[];
  solved_by: string[];
}
export interface BoardView {
  puzzle: PuzzleView;
  others: SolveView[];
}
export interface SolveView {
  solver: string;
  attempts: AttemptView[];
  points: number | null;
}
export interface FieldView {
  phase: "challenge" | "clue" | "guessing" | "over";
  turn: number;
  size: 3 | 5;
  starter: boolean;
  words: string[];
  revealed: (("A" | "B" | "neutral" | "stop") | null)[];
  teams: {
    [k: string]: LineupView;
  };
  needs: {
    [k: string]: number;
  };
  awaited: string[];
  turns: TurnView[];
  numbers: (number | "unlimited")[];
  guesses_left: number | null;
  may_stop: boolean;
  may_challenge: boolean;
  offers_to_end: ("A" | "B")[];
  record: RecordRow[];
  winner: ("A" | "B") | null;
  key: ("A" | "B" | "neutral" | "stop")[] | null;
}
export interface TurnView {
  team: "A" | "B";
  clue: ClueView | null;
  struck: ClueView[];
  guesses: number[];
  ending:
    ("neutral" | "opponent" | "stop_card" | "stopped" | "struck" | "unfinished" | "used_up" | "won") | null;
}
export interface ClueView {
  word: string;
  number: number | "unlimited";
  verdict: ("doubtful" | "illegal" | "ok" | "unjudged") | null;
  meant: number[] | null;
  by: string | null;
}
export interface RecordRow {
  team: "A" | "B";
  clue: string | null;
  number: number | "unlimited" | null;
  card: number | null;
  result: ("A" | "B" | "neutral" | "stop") | ("stopped" | "struck" | "unfinished");
  rule: "F12" | "F13" | "F14" | "F8" | "F9";
  captain: string | null;
  guesser: string | null;
}
export interface TogetherView {
  phase: "clue" | "guessing" | "last_chance" | "over";
  turn: number;
  difficulty: "easy" | "hard" | "standard";
  words: string[];
  guessed: {
    [k: string]: (("neutral" | "stop" | "target") | null)[];
  };
  sides: {
    [k: string]: string[];
  };
  to_move: ("A" | "B")[];
  awaited: string[];
  to_find: number;
  cleared: ("A" | "B")[];
  turns: TogetherTurn[];
  turns_allowed: number;
  turns_left: number;
  numbers: (number | "unlimited")[];
  may_stop: boolean;
  offers_to_end: ("A" | "B")[];
  record: TogetherRow[];
  outcome: ("lost" | "unfinished" | "won") | null;
  score: number | null;
  keys: {
    [k: string]: ("neutral" | "stop" | "target")[];
  } | null;
}
export interface TogetherTurn {
  giver: "A" | "B";
  clue: ClueView;
  guesses: number[];
}
export interface TogetherRow {
  turn: number | null;
  side: ("A" | "B") | null;
  clue: string | null;
  number: number | "unlimited" | null;
  card: number | null;
  result: ("neutral" | "stop" | "target") | ("stopped" | "unfinished");
  rule: "F14" | "F21" | "F22" | "F23";
  giver: string | null;
  guesser: string | null;
}
/**
 * What the room adds to the rules' view of a game.
 */
export interface TableView {
  kind: string;
  since: number;
  language: string;
  present: string[];
  silenced: string[];
  leaving: {
    [k: string]: Reason;
  };
  vote: VoteView | null;
  unknown_words: string[];
  comparison: ComparisonView | null;
  posed: OriginView | null;
  final_say: string | null;
  may_go_on: string[];
}
export interface VoteView {
  proposer: string;
  reason: string | null;
  voters: string[];
  majority: number;
  yes: string[];
  no: string[];
}
/**
 * How a score stood against the best before it.
 */
export interface ComparisonView {
  standing: "below" | "first" | "record" | "tie";
  previous: number | null;
}
/**
 * Where a ready-made game came from.
 */
export interface OriginView {
  kind: "daily" | "shared";
  day: string | null;
  number: number | null;
}
/**
 * Clover's shared arrangement. `slots` has the card in each slot; `rotations` is by card.
 */
export interface DraftView {
  slots: (number | null)[];
  rotations: number[];
  locked: number[];
  agreed: string[];
  heard: string[];
  mover: string | null;
  changes: number;
  idea_asked: boolean;
  idea: Placement[] | null;
}
/**
 * This connection's own place in the room.
 */
export interface YouView {
  own: string | null;
  seats: string[];
  acts_for: string[];
  host: boolean;
  screen: boolean;
  shared: boolean;
  claiming: string | null;
  lost: string | null;
  subscriptions: string[];
  second_devices: number;
  device_link: string | null;
  looking: string | null;
  hand: HandView | null;
  boards: BoardView[] | null;
  seen_key: boolean;
  key: ("A" | "B" | "neutral" | "stop")[] | null;
  side_key: SideKey | null;
  seen_sides: ("A" | "B")[];
}
/**
 * A maker's own square (C3). It holds no decoy (C10).
 */
export interface HandView {
  puzzle: number;
  square: string[][];
  clues: string[];
  finished: boolean;
}
/**
 * What one side knows and the other does not.
 */
export interface SideKey {
  side: "A" | "B";
  roles: ("neutral" | "stop" | "target")[];
}
/**
 * A game in the history. The field named by `kind` holds it as its table last saw it.
 */
export interface FinishedGameView {
  format: number;
  number: number;
  ended_at: number;
  players: {
    [k: string]: PlayerView;
  };
  language: string;
  kind: string;
  abandoned: boolean;
  comparison: ComparisonView | null;
  clover: CloverView | null;
  slow: SlowView | null;
  field: FieldView | null;
  together: TogetherView | null;
}
export interface PlayerView {
  name: string;
  computer: boolean;
}
/**
 * One message from an event: the parts that have changed, each whole.
 */
export interface EventFrame {
  now?: number;
  place?: PlaceView;
  closed?: Reason;
  overview?: Overview | null;
}
/**
 * Where a device's owner belongs. A phone follows it from round to round.
 */
export interface PlaceView {
  about: EventView;
  name: string | null;
  asking_for: string | null;
  line: AnnouncementView | null;
  table: number | null;
  mates: string[];
  guests: string[];
  room: string | null;
  deal: number;
}
/**
 * What anyone who knows the event may see.
 */
export interface EventView {
  event: string;
  code: string | null;
  title: string;
  kind: string;
  stage: "ended" | "gathering" | "playing";
  round: number;
  paused: boolean;
  locked: boolean;
  count: number;
}
export interface AnnouncementView {
  number: number;
  text: string;
}
/**
 * For the organiser, and safe to project.
 */
export interface Overview {
  event: string;
  code: string | null;
  title: string;
  kind: string;
  stage: "ended" | "gathering" | "playing";
  round: number;
  paused: boolean;
  locked: boolean;
  count: number;
  table_size: number | null;
  /**
   * @minItems 3
   * @maxItems 3
   */
  sizes: [number, number, number];
  words_needed: number;
  fewest_words: number;
  line: AnnouncementView | null;
  people: AttendeeView[];
  tables: EventTableView[];
  games: number;
  settings: SettingsView;
}
export interface AttendeeView {
  id: string;
  name: string;
  table: number | null;
  computer: boolean;
  guest: boolean;
  lender: string | null;
  away: boolean;
  playing: boolean;
  awaited: boolean;
  requested: boolean;
}
export interface EventTableView {
  number: number;
  room: string | null;
  names: string[];
  state: "finished" | "playing" | "waiting";
  progress: Reason | null;
  since: number;
  deal: number;
  obstacles: Reason[];
}
export interface Results {
  totals: EventTotal[];
  clues: number;
  hard_words: HardWord[];
  games: PlayedView[];
}
/**
 * For all the games of one kind.
 */
export interface EventTotal {
  kind: string;
  count: number;
  out_of: number;
}
export interface HardWord {
  word: string;
  wrong: number;
  tries: number;
}
export interface PlayedView {
  round: number;
  table: number;
  room: string;
  pages: DebriefPage[];
  game: FinishedGameView;
}
/**
 * A puzzle or a turn, to choose for the projector.
 */
export interface DebriefPage {
  page: number;
  writer: string;
  clues: string[];
}
