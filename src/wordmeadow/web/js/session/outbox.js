// Actions that wait for their answer. Each keeps its id, so sending it again can never play it twice.

/** @typedef {import("./types.js").Problem} Problem */
/**
 * @typedef {{type: "act", id: string, action: import("./types.js").Action, seat: string | null,
 *   game: number | null, turn: number | null}} Act
 */

/** The room keeps receipts for twice as many, which covers two tabs. */
const MOST_IN_FLIGHT = 8;

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");

export class Outbox {
  /** @type {{act: Act, sent: boolean, settle: (problem: Problem | null) => void}[]} */
  #waiting = [];
  #link;

  /** @param {import("./link.js").Link} link */
  constructor(link) {
    this.#link = link;
  }

  get acts() {
    return this.#waiting.map(({ act }) => act);
  }

  /**
   * @param {Omit<Act, "type" | "id">} fields
   * @returns {Promise<Problem | null>}
   */
  add(fields) {
    return new Promise((settle) => {
      this.#waiting.push({ act: { type: "act", id: newId(), ...fields }, sent: false, settle });
      this.#send();
    });
  }

  /** @param {import("./protocol.js").Answer} answer */
  answer({ id, refusal }) {
    this.#waiting.find(({ act }) => act.id === id)?.settle(refusal ?? null);
    this.#waiting = this.#waiting.filter(({ act }) => act.id !== id);
    this.#send();
  }

  resend() {
    for (const entry of this.#waiting) entry.sent = false;
    this.#send();
  }

  #send() {
    for (const entry of this.#waiting.slice(0, MOST_IN_FLIGHT)) {
      if (!entry.sent) this.#link.ask(entry.act);
      entry.sent = true;
    }
  }
}
