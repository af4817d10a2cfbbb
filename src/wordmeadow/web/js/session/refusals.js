// Tells of refused actions. A reason may quote a secret, so that of a private action waits for its own player.

import { worded } from "../lib/api.js";
import { hush } from "../lib/speech.js";
import { t } from "../lib/text.js";
import { clearSecrets, toast } from "../ui/announce.js";

/** @typedef {import("./types.js").Problem} Problem */

export class Refusals {
  /** @type {Map<string, Problem>} By seat. */
  #held = new Map();
  /** @type {string | null} */
  #reader = null;

  /**
   * @param {Problem} problem
   * @param {{seat: string, name: string} | null} privateTo
   */
  tell(problem, privateTo) {
    if (!privateTo) return toast(worded(problem));
    if (privateTo.seat === this.#reader) return toast(worded(problem), { secret: true });
    this.#held.set(privateTo.seat, problem);
    toast(t("room.refused_in_private", { name: privateTo.name }));
  }

  /** @param {string | null} reader The seat whose player alone is looking now. */
  follow(reader) {
    if (reader === this.#reader) return;
    if (this.#reader) {
      clearSecrets();
      hush();
    }
    this.#reader = reader;
    const problem = reader && this.#held.get(reader);
    if (!problem) return;
    this.#held.delete(reader);
    toast(worded(problem), { secret: true });
  }

  /** A reason is of no use once its turn is over. */
  forget() {
    this.#held.clear();
  }
}
