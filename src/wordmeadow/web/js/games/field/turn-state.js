import { useState } from "../../vendor/hooks.js";

/**
 * State that starts again whenever the table moves on.
 * @template T
 * @param {number | string} turn
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useTurnState(turn, initial) {
  const [state, setState] = useState({ turn, value: initial });
  return [state.turn === turn ? state.value : initial, (value) => setState({ turn, value })];
}
