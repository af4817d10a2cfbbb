// One tab's visit to a room: it gathers the server's frames into a `Session`, and carries moves back.

import { worded } from "../lib/api.js";
import { whileBusy } from "../lib/busy.js";
import { Unsent } from "../lib/kept.js";
import { nameIn } from "./roles.js";
import { newId } from "../lib/ids.js";
import { t } from "../lib/text.js";
import { toast } from "../ui/announce.js";
import { predict, isTimely } from "./optimistic.js";
import { Link } from "./link.js";
import { Notes } from "./notes.js";
import { CANCELLED, Outbox } from "./outbox.js";
import { Refusals } from "./refusals.js";
import { SecretGate } from "./secrets.js";

/** @typedef {import("./types.js").Session} Session */
/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./protocol.js").Frame} Frame */
/** @typedef {import("./kind.js").Kind} Kind */
/**
 * Until the first frame there is neither a door nor a session.
 * @typedef {{door: import("./protocol.js").DoorView | null, session: Session | null,
 *   closed: Problem | null, connected: boolean, act: Session["act"]}} Visit
 */

/** Whatever else a frame holds is a part of the view. */
const NOT_PARTS = ["now", "door", "lines", "hints", "progress", "note", "answer", "problem", "closed"];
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
  /** @type {Map<string, import("./protocol.js").Progress>} */
  #progress = new Map();
  /** @type {Map<string, (answer: import("./protocol.js").Answer | null) => void>} */
  #questions = new Map();
  /** @type {Set<Parameters<Session["onReaction"]>[0]>} */
  #reactionListeners = new Set();
  /** @type {string | null} The seat that the server was last told to look on as. */
  #looking = null;
  #refusals = new Refusals();
  #clockOffset = 0;
  #listening = new AbortController();
  #key;
  #tableOnly;
  #kinds;
  #onChange;
  #link;
  #outbox;
  #notes;
  #gate;

  /** @param {{key: string, tableOnly: boolean, kinds: Kind[], onChange: (visit: Visit) => void}} options */
  constructor({ key, tableOnly, kinds, onChange }) {
    this.#kinds = kinds;
    this.#key = key;
    this.#tableOnly = tableOnly;
    this.#onChange = onChange;
    this.#gate = new SecretGate(tableOnly, kinds, () => this.#publish());
    this.#link = new Link({
      path: () =>
        `api/rooms/${key}/socket${this.#view || tableOnly ? `?look=${this.#looking ?? "table"}` : ""}`,
      onFrame: (frame, first) => this.#hear(frame, first),
      onLost: () => this.#lose(),
    });
    Unsent.sweep();
    this.#outbox = new Outbox(this.#link, key);
    this.#notes = new Notes(this.#link, key);
    for (const { answer, privateTo } of this.#outbox.resume()) this.#report(answer, privateTo);
    const options = { signal: this.#listening.signal };
    addEventListener("pagehide", () => this.#notes.flush(), options);
    // A phone that was put down may be picked up by anyone.
    document.addEventListener("visibilitychange", () => this.#functions.look(null), options);
  }

  close() {
    this.#notes.flush();
    this.#gate.close();
    this.#refusals.follow(null);
    this.#listening.abort();
    this.#link.close();
  }

  /** @satisfies {Partial<Session>} */
  #functions = {
    /** @type {Session["act"]} */
    act: async (action, { seat = null, quiet = false, signal, unless } = {}) => {
      const moment = this.#view ? this.#momentOf(this.#view) : { game: null, turn: null };
      if (signal) await this.#link.proven();
      if (signal?.aborted) return CANCELLED;
      const privateTo = this.#view && seat === this.#gate.reader(this.#view) ? seat : null;
      const answer = this.#outbox.add({ action, seat, ...moment }, privateTo, { signal, unless });
      this.#publish();
      return quiet ? whileBusy(answer) : this.#report(answer, privateTo);
    },
    /** @type {Session["look"]} */
    look: async (seat) => {
      this.#notes.flush();
      this.#gate.close();
      const view = this.#view;
      const granted = seat && view ? this.#gate.ask(seat, view, this.#momentOf(view)) : null;
      if (view) this.#publish();
      return granted ? whileBusy(granted) : false;
    },
    /** @type {Session["judge"]} */
    judge: async (seat, clue, side = 0) =>
      (await this.#ask({ type: "judge", id: newId(), seat, clue, side }))?.ruling ?? null,
    /** @type {Session["meanings"]} */
    meanings: async () => (await this.#ask({ type: "meanings", id: newId() }))?.meanings ?? null,
    /** @type {Session["keepNote"]} */
    keepNote: (seat, clues) => {
      if (this.#view?.you.seats.includes(seat))
        this.#notes.type({ seat, clues, ...this.#momentOf(this.#view) });
      this.#publish();
    },
    /** @type {Session["point"]} */
    point: (seat, card) => {
      if (!this.#view) return;
      const point = { card, ...this.#momentOf(this.#view) };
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
    nameOf: (id) => nameIn(this.#view?.room, id) ?? t("room.someone"),
    now: () => Date.now() / 1000 + this.#clockOffset,
  };

  /**
   * A question changes nothing, so it is not kept to be sent again.
   * @param {import("./protocol.js").Judge | import("./protocol.js").Meanings} question
   * @returns {Promise<import("./protocol.js").Answer | null>}
   */
  #ask(question) {
    return whileBusy(
      new Promise((resolve) => {
        if (!this.#link.up) return resolve(null);
        this.#questions.set(question.id, resolve);
        this.#link.ask(question);
      }),
    );
  }

  /**
   * @param {Promise<Problem | null>} answer
   * @param {string | null} seat The seat to which the action is private.
   */
  async #report(answer, seat) {
    const problem = await whileBusy(answer);
    if (problem && problem !== CANCELLED)
      this.#refusals.tell(problem, seat ? { seat, name: this.#functions.nameOf(seat) } : null);
    return problem;
  }

  /**
   * @param {Frame} frame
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
    for (const progress of frame.progress ?? []) this.#progress.set(progress.seat, progress);
    if (frame.answer) {
      this.#questions.get(frame.answer.id)?.(frame.answer);
      this.#questions.delete(frame.answer.id);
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
   * @param {Frame} frame
   * @param {boolean} first
   */
  #takeParts(frame, first) {
    if (frame.door !== undefined) this.#door = frame.door;
    const before = this.#view;
    const parts = Object.entries(frame).filter(([name]) => !NOT_PARTS.includes(name));
    if (this.#door) this.#view = null;
    else if (parts.length) this.#view = /** @type {View} */ ({ ...before, ...Object.fromEntries(parts) });
    const view = this.#view;
    if (first || !view) this.#looking = view?.you.looking ?? null;
    if (view) this.#notes.keepOnly(view.you.seats);
    if (!view || !before || !isTimely(this.#momentOf(view), this.#momentOf(before))) this.#refusals.forget();
  }

  /** Have the server send the secret that may be shown, and no other. Its half-written clues come with it. */
  #lookAsReader() {
    const view = this.#view;
    if (view) this.#gate.review(view, this.#momentOf(view), this.#link.up);
    else this.#gate.close();
    const reader = view && this.#gate.reader(view);
    this.#refusals.follow(view?.you.looking === reader ? reader : null);
    if (reader === this.#looking) return;
    this.#looking = reader;
    this.#link.send({ type: "look", seat: reader });
  }

  /** @param {Session["lines"]} lines */
  #addLines(lines) {
    const last = this.#lines.at(-1)?.number ?? 0;
    this.#lines = [...this.#lines, ...lines.filter(({ number }) => number > last)].slice(-LINES_KEPT);
  }

  #lose() {
    for (const resolve of this.#questions.values()) resolve(null);
    this.#questions.clear();
    this.#publish();
  }

  /** @param {View} view */
  #kindOn(view) {
    return this.#kinds.find(({ name }) => view[name]) ?? null;
  }

  /** @param {View} view */
  #momentOf(view) {
    const kind = this.#kindOn(view);
    return { game: view.room.game, turn: (kind && view[kind.name]?.turn) ?? 0 };
  }

  #publish() {
    this.#lookAsReader();
    const session = this.#view && this.#session(this.#view);
    const { act } = this.#functions;
    this.#onChange({ session, act, door: this.#door, closed: this.#closed, connected: this.#link.up });
  }

  /**
   * @param {View} view
   * @returns {Session}
   */
  #session(view) {
    const [kind, now] = [this.#kindOn(view), this.#momentOf(view)];
    const you = this.#gate.filter(view, kind);
    const predicted = this.#outbox.acts.reduce((sofar, act) => predict(sofar, act, now, kind?.table.moves), {
      ...view,
      you,
    });
    const note = this.#notes.of(you.looking);
    const progress = [...this.#progress.values()].filter((each) => isTimely(now, each));
    const points = [...this.#points].flatMap(([seat, point]) =>
      point.card !== null && isTimely(now, point) ? [[seat, point.card]] : [],
    );
    return {
      ...predicted,
      kind,
      game: kind && predicted[kind.name],
      nextKind: this.#kinds.find(({ name }) => name === predicted.room.lobby.kind) ?? this.#kinds[0],
      ...this.#functions,
      key: this.#key,
      lines: this.#lines,
      points: Object.fromEntries(points),
      written: Object.fromEntries(progress.map(({ seat, written }) => [seat, written])),
      note: note && isTimely(now, note) ? note.clues : null,
      unanswered: this.#outbox.acts,
      connected: this.#link.up,
      tableOnly: this.#tableOnly,
      soleSeat: this.#gate.soleSeat(view),
    };
  }
}

/** @param {Problem} closed */
export const isForGood = ({ reason }) => FOR_GOOD.includes(reason);
