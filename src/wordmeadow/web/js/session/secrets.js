// The one gate between the server's frames and the screen (B5). A secret passes only if its owner has just
// asked for it, or on their own phone at a step that needs it. No screen can draw what it is not given.

import { isTimely } from "./optimistic.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Moment} Moment */
/** @typedef {import("./kind.js").Kind} Kind */
/** @typedef {Moment & {seat: string, holding: string, granted: boolean, settle: (granted: boolean) => void}} Request */

/** After this long, the device may be in other hands. */
const PATIENCE_MS = 5000;

/** @param {View} view */
const holdingOf = ({ you }) => [you.shared, ...you.seats].join();

export class SecretGate {
  /** @type {Request | null} */
  #request = null;
  #timer = 0;
  #tableOnly;
  #withheld;
  #onLapse;

  /**
   * @param {boolean} tableOnly
   * @param {Kind[]} kinds
   * @param {() => void} onLapse Called when a request has gone unanswered for too long.
   */
  constructor(tableOnly, kinds, onLapse) {
    this.#tableOnly = tableOnly;
    this.#withheld = Object.fromEntries(
      kinds.flatMap(({ table }) => table.secrets.map((name) => [name, null])),
    );
    this.#onLapse = onLapse;
  }

  /**
   * The one player who is looking at this device. A big screen has none, nor has a phone that was passed round.
   * @param {View} view
   */
  soleSeat({ you }) {
    return you.seats.length === 1 && !you.shared && !this.#tableOnly ? you.seats[0] : null;
  }

  /**
   * The seat whose secret this tab should be sent.
   * @param {View} view
   */
  reader(view) {
    return this.#request?.seat ?? this.soleSeat(view);
  }

  /**
   * @param {string} seat
   * @param {View} view
   * @param {Moment} now
   * @returns {Promise<boolean>} Whether the secret came in time.
   */
  ask(seat, view, now) {
    this.close();
    return new Promise((settle) => {
      if (this.#tableOnly || !view.you.seats.includes(seat)) return settle(false);
      this.#request = { seat, ...now, holding: holdingOf(view), granted: false, settle };
      this.#timer = setTimeout(() => {
        this.close();
        this.#onLapse();
      }, PATIENCE_MS);
    });
  }

  close() {
    clearTimeout(this.#timer);
    this.#request?.settle(false);
    this.#request = null;
  }

  /**
   * Grant the request, or end it. It holds for one turn and one set of seats, and never waits for a connection.
   * @param {View} view
   * @param {Moment} now
   * @param {boolean} connected
   */
  review(view, now, connected) {
    const request = this.#request;
    if (!request) return;
    if (!isTimely(now, request) || request.holding !== holdingOf(view)) return this.close();
    if (view.you.looking === request.seat) {
      clearTimeout(this.#timer);
      request.granted = true;
      request.settle(true);
    } else if (request.granted || !connected) this.close();
  }

  /**
   * As much of `you` as may be drawn.
   * @param {View} view
   * @param {Kind | null} kind
   * @returns {View["you"]}
   */
  filter(view, kind) {
    const { you } = view;
    if (!you.looking || you.looking !== this.reader(view))
      return { ...you, ...this.#withheld, looking: null };
    const needed = kind?.table.needsSecret?.(view, you.looking) ?? true;
    return this.#request || needed ? you : { ...you, ...this.#withheld };
  }
}
