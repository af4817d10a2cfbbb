// A socket that keeps itself open. A phone that slept or left the Wi-Fi is not told that its socket is
// dead, so silence after a question counts as a loss too.

import { reloadIfUpgraded } from "../lib/upgrade.js";
import { socketTo } from "./early-socket.js";

const PING_MS = 20_000;
const PATIENCE_MS = 10_000;
const PATIENCE_ON_WAKING_MS = 3000;
const RETRY_MS = { first: 250, longest: 8000 };

/**
 * @typedef {object} LinkHandlers
 * @property {() => string} path Where to connect, asked anew each time.
 * @property {(frame: import("./protocol.js").Frame, first: boolean) => void} onFrame
 * @property {() => void} onLost
 */

export class Link {
  /** Whether the server has greeted the present socket. */
  up = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  /** @type {(() => void)[]} */
  #awaitingPong = [];
  /** @type {Set<() => void>} */
  #awaitingProof = new Set();
  #listening = new AbortController();
  #pinging = setInterval(() => this.ping(), PING_MS);
  #handlers;

  /** @param {LinkHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const options = { signal: this.#listening.signal };
    const wake = () => document.hidden || this.#wake();
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, wake, options);
    document.addEventListener("visibilitychange", wake, options);
    this.#open();
  }

  /**
   * Send a message if the link is up. Whoever needs it to arrive sends it again after a new greeting.
   * @param {import("./protocol.js").ClientMessage} message
   */
  send(message) {
    if (this.up && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Send a message that the server always answers.
   * @param {import("./protocol.js").ClientMessage} message
   */
  ask(message) {
    if (!this.up) return;
    this.send(message);
    if (!this.#deadline) this.#expectFrame(PATIENCE_MS);
  }

  /** @param {() => void} [onPong] Called once the server has dealt with everything sent so far. */
  ping(onPong = () => {}) {
    if (!this.up) return;
    this.#awaitingPong.push(onPong);
    this.ask({ type: "ping" });
  }

  /**
   * Wait until the server answers. What is sent into a socket that only seems dead cannot be taken back.
   * @returns {Promise<void>}
   */
  proven() {
    return new Promise((resolve) => {
      this.#awaitingProof.add(resolve);
      this.ping();
    });
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#pinging);
    this.#drop();
  }

  #open() {
    this.#drop();
    const address = new URL(this.#handlers.path(), location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const { socket, messages } = socketTo(address);
    this.#socket = socket;
    // By then the link's owner is ready for them, and no later message has come.
    queueMicrotask(() => messages.forEach((message) => socket.onmessage?.(message)));
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
    this.#expectFrame(PATIENCE_MS);
  }

  /** @param {import("./protocol.js").Frame} frame */
  #hear(frame) {
    this.#expectNothing();
    const first = !this.up && !frame.closed;
    if (first && this.#failures) reloadIfUpgraded();
    if (first) [this.up, this.#failures] = [true, 0];
    else if ("now" in frame) this.#awaitingPong.shift()?.();
    this.#handlers.onFrame(frame, first);
    if (!("now" in frame)) return;
    for (const resolve of this.#awaitingProof) resolve();
    this.#awaitingProof.clear();
  }

  #wake() {
    if (!this.up) return this.#open();
    this.ping();
    this.#expectFrame(PATIENCE_ON_WAKING_MS);
  }

  #lose() {
    this.#drop();
    // The jitter keeps a whole class from returning to a restarted server in the same instant.
    const pause = Math.min(RETRY_MS.longest, RETRY_MS.first * 1.6 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), pause * (0.5 + Math.random() / 2));
    this.#handlers.onLost();
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#expectNothing();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    [this.#socket, this.up, this.#awaitingPong] = [null, false, []];
  }

  /** @param {number} within */
  #expectFrame(within) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(), within);
  }

  #expectNothing() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
