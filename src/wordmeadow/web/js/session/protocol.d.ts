// Generated from docs/protocol.schema.json by `python -m tools.protocol_schema`. Do not edit.

export type Message = ClientMessage | Frame;
export type ClientMessage = Act | Look | Note | Judge | Point | React | Ping;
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
  action:
    | Join
    | JoinAsScreen
    | ClaimSeat
    | AnswerClaim
    | JoinTeam
    | Say
    | GoOn
    | Rename
    | Watch
    | ChooseTeam
    | MarkAway
    | Remove
    | Configure
    | UseWords
    | AddGuest
    | AddComputer
    | SetStrength
    | Reorder
    | DrawLots
    | Mute
    | MakeHost
    | HandOver
    | Start
    | CloseGame
    | Write
    | Reopen
    | Place
    | Agree
    | Disagree
    | FinalSay
    | ProposeRemake
    | AskIdea
    | OfferIdea
    | Redeal
    | GiveClue
    | Reveal
    | Stop
    | Challenge
    | OfferToEnd
    | Ballot
    | Admit;
  seat?: string | null;
  game?: number | null;
  turn?: number | null;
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
 * Ask to move a seat to this device. Between games, a guest's seat moves at once.
 */
export interface ClaimSeat {
  type: "claim_seat";
  player: string;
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
 * A watcher joins a game of Field under way, as a guesser.
 */
export interface JoinTeam {
  type: "join_team";
  team: "A" | "B";
}
/**
 * A line of chat.
 */
export interface Say {
  type: "say";
  text: string;
}
/**
 * Clear a revealed Clover puzzle (C20). Names its game and turn. For its maker or the host.
 */
export interface GoOn {
  type: "go_on";
}
export interface Rename {
  type: "rename";
  player: string;
  name: string;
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
export interface MarkAway {
  type: "mark_away";
  player: string;
  away: boolean;
}
/**
 * Leave the room for good. A game under way goes on without this player.
 */
export interface Remove {
  type: "remove";
  player: string;
}
/**
 * Change the settings that are given. Those of a game take effect at the next deal.
 */
export interface Configure {
  type: "configure";
  game?: "clover" | "field";
  decoys?: number;
  remedy?: boolean;
  puzzle_night?: boolean;
  first?: string | null;
  board?: "fresh" | "large" | "starter";
  pack?: "abstract" | "children" | "deck" | "learners";
  judge?: "advise" | "enforce" | "off";
  timer?: number;
  chat?: boolean;
  reactions?: boolean;
  screen_moves?: boolean;
  locked?: boolean;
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
/**
 * Every seat, in its new order.
 */
export interface Reorder {
  type: "reorder";
  /**
   * @minItems 0
   * @maxItems undefined
   */
  order: string[];
}
/**
 * Shuffle the seat order for Clover, or the teams and captains for Field.
 */
export interface DrawLots {
  type: "draw_lots";
}
export interface Mute {
  type: "mute";
  player: string;
  muted: boolean;
}
export interface MakeHost {
  type: "make_host";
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
 * Deal a game. Names the room's game number, as `close_game` does.
 */
export interface Start {
  type: "start";
}
/**
 * Go back to the lobby. A game under way is abandoned; one of Field ends "unfinished" and stays shown.
 */
export interface CloseGame {
  type: "close_game";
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
  /**
   * @minItems 0
   * @maxItems undefined
   */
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
  /**
   * @minItems 0
   * @maxItems undefined
   */
  arrangement: Placement[];
}
export interface ProposeRemake {
  type: "propose_remake";
  reason: "forgotten_layout" | "hint" | "illegal_clue" | "other";
}
/**
 * Ask a computer solver what it would try.
 */
export interface AskIdea {
  type: "ask_idea";
}
export interface OfferIdea {
  type: "offer_idea";
  /**
   * @minItems 0
   * @maxItems undefined
   */
  arrangement: Placement[];
}
/**
 * In solo play, swap the computer's cards before it writes.
 */
export interface Redeal {
  type: "redeal";
}
export interface GiveClue {
  type: "give_clue";
  word: string;
  number: number | "unlimited";
  /**
   * @minItems 0
   * @maxItems undefined
   */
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
 * Vote on a remake or a challenge. The proposer's no withdraws; a challenged captain's yes concedes.
 */
export interface Ballot {
  type: "ballot";
  yes: boolean;
}
/**
 * Say which words on the table the computer does not know.
 */
export interface Admit {
  type: "admit";
  /**
   * @minItems 0
   * @maxItems undefined
   */
  words: string[];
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
  /**
   * @minItems 0
   * @maxItems undefined
   */
  clues: string[];
}
/**
 * Ask for a ruling on a clue as it is typed. `side` is for Clover.
 */
export interface Judge {
  type: "judge";
  id: string;
  seat: string;
  clue: string;
  side?: number;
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
  room?: RoomView;
  clover?: CloverView | null;
  field?: FieldView | null;
  table?: TableView | null;
  draft?: Draft | null;
  you?: YouView;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  lines?: Line[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  hints?: (Point | React)[];
  note?: Note;
  answer?: Answer;
  problem?: Problem;
  closed?: Problem;
}
/**
 * All that a device sees of a room that it has not joined.
 */
export interface DoorView {
  code: string | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  people: DoorSeat[];
  playing: boolean;
  locked: boolean;
  full: boolean;
  claiming: string | null;
}
export interface DoorSeat {
  id: string;
  name: string;
  away: boolean;
}
export interface RoomView {
  code: string | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  seats: SeatView[];
  host: string | null;
  screens: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  claims: ClaimView[];
  settings: Settings;
  lobby: LobbyView;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  warnings: Reason[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  records: Record[];
  game: number;
  games_logged: number;
}
export interface SeatView {
  id: string;
  name: string;
  team: "A" | "B";
  watching: boolean;
  computer: ("gentle" | "sharp" | "steady") | null;
  guest: boolean;
  lender: string | null;
  away: boolean;
  muted: boolean;
  gone: boolean;
}
export interface ClaimView {
  number: number;
  seat: string;
}
export interface Settings {
  game: "clover" | "field";
  decoys: number;
  remedy: boolean;
  puzzle_night: boolean;
  first: string | null;
  board: "fresh" | "large" | "starter";
  pack: "abstract" | "children" | "deck" | "learners";
  own_words: OwnWords | null;
  judge: "advise" | "enforce" | "off";
  timer: number;
  chat: boolean;
  reactions: boolean;
  screen_moves: boolean;
  locked: boolean;
}
/**
 * A host's word list. The words themselves are stored once, under `id`.
 */
export interface OwnWords {
  id: string;
  name: string;
  count: number;
  language: string;
  mix: "alone" | "mixed" | "top_up";
}
/**
 * The next game, as it would be dealt now.
 */
export interface LobbyView {
  /**
   * @minItems 0
   * @maxItems undefined
   */
  players: string[];
  teams: {
    [k: string]: Lineup;
  };
  words_needed: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  missing: Reason[];
}
/**
 * One team's players (F1).
 */
export interface Lineup {
  captain: string;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  guessers: string[];
}
/**
 * A sentence of the catalogue, by its key.
 */
export interface Reason {
  reason: string;
  details: {
    [k: string]: string | number;
  };
}
/**
 * The best total among games of one kind: the same players, decoys, and use of computers.
 */
export interface Record {
  players: number;
  decoys: number;
  computers: boolean;
  best: number;
  games: number;
}
export interface CloverView {
  phase: "over" | "reveal" | "solving" | "writing";
  turn: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  players: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  awaited: string[];
  decoys: number;
  remedy: boolean;
  puzzle_night: boolean;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  lines: PuzzleScoreView[];
  presented: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  remakes: RemakeView[];
  total: number | null;
  highest_total: number | null;
  puzzle: PuzzleView | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  debrief: PuzzleView[];
  ended_early: boolean;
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
  /**
   * @minItems 0
   * @maxItems undefined
   */
  cards: string[][];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  clues: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  attempts: AttemptView[];
  layout: Placement[] | null;
  verdicts: ("doubtful" | "illegal" | "ok" | "unjudged")[] | null;
  points: number | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  writers: (string | null)[];
}
export interface AttemptView {
  /**
   * @minItems 0
   * @maxItems undefined
   */
  arrangement: Placement[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  right: boolean[];
  rule: "C17" | "C18" | "C19";
}
export interface FieldView {
  phase: "challenge" | "clue" | "guessing" | "over";
  turn: number;
  size: 3 | 5;
  starter: boolean;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  words: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  revealed: (("A" | "B" | "neutral" | "stop") | null)[];
  teams: {
    [k: string]: LineupView;
  };
  needs: {
    [k: string]: number;
  };
  /**
   * @minItems 0
   * @maxItems undefined
   */
  awaited: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  turns: TurnView[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  numbers: (number | "unlimited")[];
  guesses_left: number | null;
  may_stop: boolean;
  may_challenge: boolean;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  offers_to_end: ("A" | "B")[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  record: RecordRow[];
  winner: ("A" | "B") | null;
  key: ("A" | "B" | "neutral" | "stop")[] | null;
}
export interface LineupView {
  captain: string;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  guessers: string[];
}
export interface TurnView {
  team: "A" | "B";
  clue: ClueView | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  struck: ClueView[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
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
/**
 * What the room adds to the rules' view of a game.
 */
export interface TableView {
  since: number;
  language: string;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  present: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  silenced: string[];
  final_say: string | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  may_go_on: string[];
  vote: VoteView | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  unknown_words: string[];
  comparison: Comparison | null;
  posed: Posed | null;
}
export interface VoteView {
  proposer: string;
  reason: ("forgotten_layout" | "hint" | "illegal_clue" | "other") | null;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  voters: string[];
  majority: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  yes: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  no: string[];
}
export interface Comparison {
  standing: "below" | "first" | "record" | "tie";
  previous: number | null;
}
/**
 * Where a ready-made puzzle came from.
 */
export interface Posed {
  kind: "daily" | "shared";
  day: string | null;
}
/**
 * The arrangement that solvers work on together (C13). The rules see it only when it is submitted.
 */
export interface Draft {
  /**
   * @minItems 0
   * @maxItems undefined
   */
  slots: (number | null)[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  rotations: number[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  locked: number[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  agreed: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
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
  /**
   * @minItems 0
   * @maxItems undefined
   */
  seats: string[];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  acts_for: string[];
  host: boolean;
  screen: boolean;
  seen_key: boolean;
  claiming: string | null;
  looking: string | null;
  hand: HandView | null;
  key: ("A" | "B" | "neutral" | "stop")[] | null;
}
/**
 * A maker's own square (C3). It holds no decoy (C10).
 */
export interface HandView {
  puzzle: number;
  /**
   * @minItems 0
   * @maxItems undefined
   */
  square: string[][];
  /**
   * @minItems 0
   * @maxItems undefined
   */
  clues: string[];
  finished: boolean;
}
/**
 * A line of chat (`seat`, `name`, `text`), or a notice from the room itself (`notice`, `details`).
 */
export interface Line {
  number: number;
  at: number;
  seat?: string | null;
  name?: string | null;
  text?: string | null;
  notice?: string | null;
  details?: {
    [k: string]: string;
  } | null;
}
/**
 * To an `act` or a `judge`, by its id.
 */
export interface Answer {
  id: string;
  refusal?: Problem | null;
  ruling?: Ruling | null;
}
/**
 * Why something was refused: a key of the text catalogue, and the details for its sentence.
 */
export interface Problem {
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
