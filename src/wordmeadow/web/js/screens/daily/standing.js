// What the server says of a day's puzzles and of this device's scores.

import { KINDS } from "../../games/kinds.js";
import { call, Refusal } from "../../lib/api.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { today } from "./days.js";

/**
 * @typedef {{level: string | null, tried: boolean, score: number | null, everyone: Record<string, number> | null}} Try
 * @typedef {{first: string, day: string, number: number, games: Record<string, Try>, streak: number,
 *   longest_streak: number, scores: {game: string, day: string, score: number}[], language: string}} Standing
 */

const LOOK_MS = 20_000;

export const DAILIES = KINDS.flatMap(({ name, daily }) => (daily ? [{ game: name, ...daily }] : []));

/** A page that is left open moves on at midnight. */
export function useToday() {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = () => setDay(today());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}

/**
 * Until the answer for a new `day` comes, the last one stands. A failed request is made again.
 * @param {string} language
 * @param {string} [day] Today, if it is left out.
 */
export function useStanding(language, day) {
  const now = useToday();
  const [standing, setStanding] = useState(/** @type {Standing | null} */ (null));
  const [{ problem, failures }, setTrouble] = useState({ problem: "", failures: 0 });
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    call("GET", `api/daily?today=${now}&day=${day ?? now}&language=${language}`).then(
      (answer) => {
        if (!wanted) return;
        setStanding(answer);
        setTrouble({ problem: "", failures });
      },
      (error) => {
        if (!(error instanceof Refusal)) throw error;
        if (!wanted) return;
        setTrouble({ problem: error.message, failures });
        timer = setTimeout(() => setTrouble({ problem: error.message, failures: failures + 1 }), LOOK_MS / 4);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [language, day, now, failures]);
  return { standing, problem, now };
}
