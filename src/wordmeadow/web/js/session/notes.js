// Half-written clues, by seat. What was typed here is kept on the device, and wins, until the server has it.

import { Unsent } from "../lib/kept.js";

/** @typedef {{seat: string, game: number, turn: number, clues: string[]}} Note */

const PAUSE_MS = 400;
const LONGEST = 200;

export class Notes {
  /** @type {Map<string, Note>} */
  #latest = new Map();
  /** @type {Set<string>} */
  #unsaved = new Set();
  /** @type {Unsent<Note>} */
  #unsent;
  #timer = 0;
  #link;

  /**
   * @param {import("./link.js").Link} link
   * @param {string} room
   */
  constructor(link, room) {
    this.#link = link;
    this.#unsent = new Unsent(`notes.${room}`);
    for (const note of this.#unsent.items) {
      this.#latest.set(note.seat, note);
      this.#unsaved.add(note.seat);
    }
  }

  /** @param {string | null} seat */
  of(seat) {
    return this.#latest.get(seat ?? "");
  }

  /** @param {Note} note */
  type(note) {
    this.#latest.set(note.seat, note);
    this.#unsaved.add(note.seat);
    this.#unsent.put(note.seat, note);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** @param {Note} note */
  receive(note) {
    if (!this.#unsaved.has(note.seat)) this.#latest.set(note.seat, note);
  }

  /** @param {string[]} seats Those that the device still holds. */
  keepOnly(seats) {
    for (const seat of this.#latest.keys()) {
      if (seats.includes(seat)) continue;
      this.#latest.delete(seat);
      this.#unsaved.delete(seat);
      this.#unsent.remove(seat);
    }
  }

  flush() {
    clearTimeout(this.#timer);
    for (const [seat, note] of this.#latest) {
      if (!this.#unsaved.has(seat)) continue;
      const clues = note.clues.map((clue) => [...clue].slice(0, LONGEST).join(""));
      this.#link.send({ ...note, type: "note", clues });
      // A note gets no answer, but the server takes messages in order.
      this.#link.ping(() => this.#saved(note));
    }
  }

  /** @param {Note} note */
  #saved(note) {
    if (this.#latest.get(note.seat) === note) this.#unsaved.delete(note.seat);
    // Another tab may have typed something newer.
    if (JSON.stringify(this.#unsent.get(note.seat)) === JSON.stringify(note)) this.#unsent.remove(note.seat);
  }
}
