// One tab's visit to a room: it gathers the server's frames into a `Session`, and carries moves back.

import { worded } from "../lib/api.js";
import { t } from "../lib/text.js";
import { toast } from "../ui/announce.js";
import { foresee, isTimely, momentOf } from "./foresee.js";
import { Link } from "./link.js";
import { Notes } from "./notes.js";
import { newId, Outbox } from "./outbox.js";

/** @typedef {import("./types.js").Session} Session */
/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {import("./foresee.js").View} View */
/**
 * Until the first frame there is neither a door nor a session.
 * @typedef {{door: import("./types.js").DoorView | null, session: Session | null,
 *   closed: Problem | null, connected: boolean, act: Session["act"]}} Visit
 */

const PARTS = ["room", "clover", "field", "table", "draft", "you"];
const LINES_KEPT = 200;
/** For any other reason to close, such as a full server, it is worth trying again. */
const FOR_GOOD = ["no_such_room", "no_cookie", "damaged", "newer_format"].map((name) => `refusal.${name}`);

export class RoomClient {
  /** @type {View | null} */
  #view = null;
  /** @type {Visit["door"]} */
  #door = null;
  /** @type {Visit["closed"]} */
  #closed = null;
  /** @type {Session["lines"]} */
  #lines = [];
  /** @type {Map<string, {game: number, turn: number, card: number | null}>} */
  #points = new Map();
  /** @type {Map<string, (ruling: import("./types.js").Ruling | null) => void>} */
  #rulings = new Map();
  /** @type {Set<Parameters<Session["onReaction"]>[0]>} */
  #reactionListeners = new Set();
  /** @type {string | null | undefined} The seat to look on as, null for the table, or unset. */
  #chosen;
  #clockOffset = 0;
  #listening = new AbortController();
  #key;
  #tableOnly;
  #onChange;
  #link;
  #outbox;
  #notes;

  /**
   * @param {string} key
   * @param {boolean} tableOnly
   * @param {(visit: Visit) => void} onChange
   */
  constructor(key, tableOnly, onChange) {
    this.#key = key;
    this.#tableOnly = tableOnly;
    this.#onChange = onChange;
    this.#chosen = tableOnly ? null : undefined;
    this.#link = new Link({
      path: () =>
        `api/rooms/${key}/socket${this.#chosen === undefined ? "" : `?look=${this.#chosen ?? "table"}`}`,
      onFrame: (frame, first) => this.#hear(frame, first),
      onLost: () => this.#lose(),
    });
    this.#outbox = new Outbox(this.#link);
    this.#notes = new Notes(this.#link);
    const options = { signal: this.#listening.signal };
    addEventListener("pagehide", () => this.#notes.flush(), options);
    document.addEventListener("visibilitychange", () => this.#notes.flush(), options);
  }

  close() {
    this.#notes.flush();
    this.#listening.abort();
    this.#link.close();
  }

  /** @satisfies {Partial<Session>} */
  #functions = {
    /** @type {Session["act"]} */
    act: async (action, { seat = null, quiet = false } = {}) => {
      const moment = this.#view ? momentOf(this.#view) : { game: null, turn: null };
      const answer = this.#outbox.add({ action, seat, ...moment });
      this.#publish();
      const problem = await answer;
      if (problem && !quiet) toast(worded(problem));
      return problem;
    },
    /** @type {Session["look"]} */
    look: (seat) => {
      this.#notes.flush();
      this.#chosen = this.#tableOnly ? null : seat;
      this.#link.send({ type: "look", seat: this.#chosen });
      this.#publish();
    },
    /** @type {Session["judge"]} */
    judge: (seat, clue, side = 0) =>
      new Promise((resolve) => {
        if (!this.#link.up) return resolve(null);
        const id = newId();
        this.#rulings.set(id, resolve);
        this.#link.ask({ type: "judge", id, seat, clue, side });
      }),
    /** @type {Session["keepNote"]} */
    keepNote: (seat, clues) => {
      if (this.#view?.you.seats.includes(seat)) this.#notes.type({ seat, clues, ...momentOf(this.#view) });
      this.#publish();
    },
    /** @type {Session["point"]} */
    point: (seat, card) => {
      if (!this.#view) return;
      const point = { card, ...momentOf(this.#view) };
      this.#points.set(seat, point);
      this.#link.send({ type: "point", seat, ...point });
      this.#publish();
    },
    /** @type {Session["react"]} */
    react: (seat, reaction) => this.#link.send({ type: "react", seat, reaction }),
    /** @type {Session["onReaction"]} */
    onReaction: (listener) => {
      this.#reactionListeners.add(listener);
      return () => void this.#reactionListeners.delete(listener);
    },
    /** @type {Session["nameOf"]} */
    nameOf: (seat) => this.#view?.room.seats.find(({ id }) => id === seat)?.name ?? t("room.someone"),
    now: () => Date.now() / 1000 + this.#clockOffset,
  };

  /**
   * @param {any} frame
   * @param {boolean} first
   */
  #hear(frame, first) {
    if (first) {
      this.#closed = null;
      this.#points.clear();
    }
    if (frame.now) this.#clockOffset = frame.now - Date.now() / 1000;
    this.#takeParts(frame, first);
    if (frame.note) this.#notes.receive(frame.note);
    if (frame.lines) this.#addLines(frame.lines);
    for (const hint of frame.hints ?? []) {
      if (hint.type === "point") this.#points.set(hint.seat, hint);
      if (hint.type === "react") this.#reactionListeners.forEach((tell) => tell(hint.seat, hint.reaction));
    }
    if (frame.answer) {
      this.#rulings.get(frame.answer.id)?.(frame.answer.ruling ?? null);
      this.#rulings.delete(frame.answer.id);
      this.#outbox.answer(frame.answer);
    }
    // A point that comes just after its turn is nobody's mistake.
    if (frame.problem && frame.problem.reason !== "refusal.late") toast(worded(frame.problem));
    if (frame.closed) {
      this.#closed = frame.closed;
      if (isForGood(frame.closed)) this.close();
    }
    if (first) {
      this.#notes.flush();
      this.#outbox.resend();
    }
    this.#publish();
  }

  /**
   * @param {any} frame
   * @param {boolean} first
   */
  #takeParts(frame, first) {
    if ("door" in frame) this.#door = frame.door;
    const before = this.#view;
    const parts = PARTS.filter((name) => name in frame).map((name) => [name, frame[name]]);
    if (this.#door) this.#view = null;
    else if (parts.length) this.#view = { ...before, ...Object.fromEntries(parts) };
    const you = this.#view?.you;
    if (!you) return;
    this.#notes.keepOnly(you.seats);
    if (this.#tableOnly) return;
    if (String(you.seats) !== String(before?.you.seats) && (before || !first)) {
      // The device has other seats now. Looking afresh also fetches the half-written clues of one taken over.
      this.#chosen = undefined;
      this.#link.send({ type: "look", seat: you.seats.length === 1 ? you.own : null });
    } else if (first && this.#chosen !== undefined && this.#chosen !== you.looking) {
      // The choice was made while this socket was still opening.
      this.#link.send({ type: "look", seat: this.#chosen });
    }
  }

  /** @param {Session["lines"]} lines */
  #addLines(lines) {
    const last = this.#lines.at(-1)?.number ?? 0;
    this.#lines = [...this.#lines, ...lines.filter(({ number }) => number > last)].slice(-LINES_KEPT);
  }

  #lose() {
    for (const resolve of this.#rulings.values()) resolve(null);
    this.#rulings.clear();
    this.#publish();
  }

  #publish() {
    const session = this.#view && this.#session(this.#view);
    const { act } = this.#functions;
    this.#onChange({ session, act, door: this.#door, closed: this.#closed, connected: this.#link.up });
  }

  /**
   * @param {View} view
   * @returns {Session}
   */
  #session(view) {
    const unwanted = this.#chosen !== undefined && view.you.looking !== this.#chosen;
    const you = unwanted ? { ...view.you, looking: null, hand: null, key: null } : view.you;
    const note = this.#notes.of(you.looking);
    const points = [...this.#points].flatMap(([seat, point]) =>
      point.card !== null && isTimely(view, point) ? [[seat, point.card]] : [],
    );
    return {
      ...this.#outbox.acts.reduce(foresee, { ...view, you }),
      ...this.#functions,
      key: this.#key,
      lines: this.#lines,
      points: Object.fromEntries(points),
      note: note && isTimely(view, note) ? note.clues : null,
      unanswered: this.#outbox.acts,
      connected: this.#link.up,
      tableOnly: this.#tableOnly,
    };
  }
}

/** @param {Problem} closed */
export const isForGood = ({ reason }) => FOR_GOOD.includes(reason);
