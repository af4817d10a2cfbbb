// The check as a moment: the attempt stays on the board, marked, before the table moves on.

import { prefersStillness } from "../../lib/preferences.js";
import { play } from "../../lib/sound.js";
import { useEffect, useState } from "../../vendor/hooks.js";

/** In step with `.checking` in clover.css. */
const MARKED_MS = 1100;
const OVER_MS = 2000;

/**
 * The attempt that has just been checked, for as long as it should be shown.
 * @param {import("../../session/protocol.js").PuzzleView} puzzle
 */
export function useCheck({ attempts }) {
  const [shown, setShown] = useState(attempts.length);
  const attempt = attempts.length > shown ? attempts[attempts.length - 1] : null;

  useEffect(() => {
    if (!attempt) return;
    const tune = attempt.right.every(Boolean) ? (attempts.length === 1 ? "win" : "right") : "wrong";
    // With no motion the marks are all there at once.
    const skipped = prefersStillness() ? MARKED_MS : 0;
    const timers = [
      setTimeout(() => play(tune), MARKED_MS - skipped),
      setTimeout(() => setShown(attempts.length), OVER_MS - skipped),
    ];
    return () => timers.forEach(clearTimeout);
  }, [attempts.length]);

  return attempt;
}
