// The judge's word on clues as they are typed (B3).

import { useEffect, useState } from "../vendor/hooks.js";

/** @typedef {import("../session/types.js").Ruling} Ruling */

/** Long enough that half a word is seldom judged. */
const PAUSE_MS = 450;

/**
 * @param {import("../session/types.js").Session} session
 * @param {string} seat
 * @param {readonly string[]} typed By side.
 */
export function useRulings(session, seat, typed) {
  const mode = session.room.settings.judge;
  const [known, setKnown] = useState(/** @type {Record<string, Ruling | null>} */ ({}));
  const clues = typed.map((clue) => clue.trim());
  const keys = clues.map((clue, side) => `${side} ${clue}`);
  const rulings = keys.map((key) => (mode === "off" ? null : (known[key] ?? null)));

  /** @param {number} side */
  async function ask(side) {
    if (rulings[side] || !clues[side] || mode === "off") return rulings[side];
    const ruling = await session.judge(seat, clues[side], side);
    setKnown((before) => ({ ...before, [keys[side]]: ruling }));
    return ruling;
  }

  useEffect(() => {
    const timer = setTimeout(() => clues.forEach((_, side) => ask(side)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [...keys, mode]);

  /** The first side that is empty, refused, or doubted in words that its writer has not yet seen; or -1. */
  async function firstToMend() {
    const latest = await Promise.all(clues.map((_, side) => ask(side)));
    return latest.findIndex(
      (ruling, side) =>
        !clues[side] || refuses(ruling) || (ruling && ruling.verdict !== "ok" && !rulings[side]),
    );
  }

  /**
   * Send the clues unless one needs mending. They are kept from this moment, however long the judge takes.
   * @param {import("../session/types.js").Action} action
   * @param {(side: number) => void} onMend
   * @returns {Promise<boolean>} Whether the room took them.
   */
  async function submit(action, onMend) {
    const unless = firstToMend().then((side) => {
      if (side >= 0) onMend(side);
      return side >= 0;
    });
    return !(await session.act(action, { seat, unless }));
  }

  /** @param {Ruling | null} ruling */
  const refuses = (ruling) => mode === "enforce" && ruling?.verdict === "illegal";

  return { rulings, refuses, firstToMend, submit };
}
