// The phone keeps each game as a list of steps, and the server's rules say how it stands after them.

import { call } from "../../lib/api.js";
import { useKept as useKeptAs } from "../../lib/kept.js";
import { useTask } from "../../lib/task.js";
import { useEffect, useState } from "../../vendor/hooks.js";

/** Part of each name in storage, so that a page of another version leaves what it cannot read alone. */
const FORMAT = 1;

/**
 * One of the companion's values, which outlast a reload.
 * @template Value
 * @param {string} name
 * @returns {[Value | null, (value: Value | null) => void]}
 */
export const useKept = (name) => useKeptAs(`companion.${FORMAT}.${name}`);

/**
 * @template Game, View
 * @typedef {object} Table
 * @property {Game | null} game
 * @property {View | null} view Null until the server has replayed this very game.
 * @property {string} problem
 * @property {(game: Partial<Game>) => unknown} play Keeps the game only if the rules allow it.
 * @property {(step: unknown) => unknown} take
 * @property {() => unknown} undo
 * @property {() => void} clear Puts the game aside as `last`.
 * @property {Game | null} last
 * @property {() => void} resumeLast
 * @property {() => void} forgetLast
 */

/**
 * @param {string} name
 * @returns {Table<any, any>}
 */
export function useTable(name) {
  const [game, keep] = useKept(name);
  const [last, keepLast] = useKept(`${name}-last`);
  const [shown, setShown] = useState({ of: "", view: null });
  const { run, busy, problem } = useTask();
  const kept = JSON.stringify(game);

  /** @param {object} next */
  const play = (next) =>
    run(async () => {
      const answer = await call("POST", `api/companion/${name}`, next);
      setShown({ of: JSON.stringify(answer.game), view: answer.view });
      keep(answer.game);
    });

  useEffect(() => {
    if (game && kept !== shown.of && !busy) play(game);
  }, [kept]);

  return {
    game,
    view: kept === shown.of ? shown.view : null,
    problem,
    play,
    take: (step) => play({ ...game, steps: [...game.steps, step] }),
    undo: () => play({ ...game, steps: game.steps.slice(0, -1) }),
    clear: () => {
      keepLast(game);
      keep(null);
      run(async () => {});
    },
    last,
    resumeLast: () => keep(last),
    forgetLast: () => keepLast(null),
  };
}
