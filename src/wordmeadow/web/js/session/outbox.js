// Actions that wait for their answer. They are kept on the device, so a reload loses none, and each keeps
// its id, so sending it again can never play it twice.

import { newId } from "../lib/ids.js";
import { Unsent } from "../lib/kept.js";

/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {Required<import("./protocol.js").Act>} Act */
/** @typedef {{act: Act, privateTo: string | null}} KeptAct Only the seat `privateTo` may read its refusal. */
/**
 * @typedef {KeptAct & {sent: boolean, stored: boolean, held: boolean, answer: Promise<Problem | null>,
 *   settle: (problem: Problem | null) => void}} Waiting
 */

/** The room keeps receipts for twice as many, which covers two tabs. */
const MOST_IN_FLIGHT = 8;
/** Any other action that is made again before its answer is only an impatient tap. */
const REPEATABLE = ["say"];

/** @type {Problem} */
export const CANCELLED = { reason: "page.cancelled", details: {} };

/** @param {Omit<Act, "type" | "id">} act */
const gistOf = ({ action, seat, game, turn }) => JSON.stringify([action, seat, game, turn]);

export class Outbox {
  /** @type {Waiting[]} */
  #waiting = [];
  /** @type {Unsent<KeptAct>} */
  #unsent;
  #link;

  /**
   * @param {import("./link.js").Link} link
   * @param {string} room
   */
  constructor(link, room) {
    this.#link = link;
    this.#unsent = new Unsent(`acts.${room}`);
  }

  get acts() {
    return this.#waiting.map(({ act }) => act);
  }

  /** Take up what an earlier visit left unanswered. */
  resume() {
    return this.#unsent.items.map((kept) => this.#enqueue(kept, true));
  }

  /**
   * @param {Omit<Act, "type" | "id">} fields
   * @param {string | null} privateTo
   * @param {Pick<import("./types.js").ActOptions, "signal" | "unless">} options
   *   An action that `signal` can take back does not outlast the visit.
   */
  add(fields, privateTo, { signal, unless }) {
    const last = this.#waiting.at(-1);
    if (last && gistOf(last.act) === gistOf(fields) && !REPEATABLE.includes(fields.action.type)) {
      return last.answer;
    }
    const id = newId();
    /** @type {KeptAct} */
    const kept = { act: { type: "act", id, ...fields }, privateTo };
    const entry = this.#enqueue(kept, !signal && this.#unsent.put(id, kept));
    const cancel = () => this.answer({ id, refusal: CANCELLED });
    signal?.addEventListener("abort", cancel);
    entry.held = Boolean(unless);
    unless?.then((objected) => {
      entry.held = false;
      return objected ? cancel() : this.#send();
    });
    this.#send();
    return entry.answer;
  }

  /** @param {import("./protocol.js").Answer} answer */
  answer({ id, refusal }) {
    const entry = this.#waiting.find(({ act }) => act.id === id);
    if (!entry) return;
    this.#waiting = this.#waiting.filter((each) => each !== entry);
    this.#unsent.remove(id);
    entry.settle(refusal ?? null);
    this.#send();
  }

  resend() {
    // Another tab has had the answer to these, and the room may have forgotten their receipts since.
    const answered = this.#waiting.filter(({ act, stored }) => stored && !this.#unsent.get(act.id));
    this.#waiting = this.#waiting.filter((entry) => !answered.includes(entry));
    for (const entry of answered) entry.settle(null);
    for (const entry of this.#waiting) entry.sent = false;
    this.#send();
  }

  /**
   * @param {KeptAct} kept
   * @param {boolean} stored
   */
  #enqueue(kept, stored) {
    /** @type {Waiting["settle"]} */
    let settle = () => {};
    /** @type {Waiting["answer"]} */
    const answer = new Promise((resolve) => (settle = resolve));
    const entry = { ...kept, sent: false, stored, held: false, answer, settle };
    this.#waiting.push(entry);
    return entry;
  }

  #send() {
    for (const entry of this.#waiting.slice(0, MOST_IN_FLIGHT)) {
      if (entry.held) return;
      if (!entry.sent) this.#link.ask(entry.act);
      entry.sent = true;
    }
  }
}
