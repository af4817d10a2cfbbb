import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Refusal } from "./api.js";
import { whileBusy } from "./busy.js";

/**
 * Requests made from a form: one at a time, with the sentence of the last refusal as `problem`.
 * The signal that `run` gives its work is aborted when the form goes away.
 */
export function useTask() {
  const [state, setState] = useState({ busy: false, problem: "" });
  const running = useRef(false);
  const [lifetime] = useState(() => new AbortController());
  useLayoutEffect(() => () => lifetime.abort(), []);

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: "" });
    let problem = "";
    try {
      await whileBusy(work(lifetime.signal));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    } finally {
      running.current = false;
      setState({ busy: false, problem });
    }
  }

  return { ...state, run };
}

/**
 * Wait for a room's answer to an action, and throw if it is a refusal.
 * @param {Promise<import("../session/types.js").Problem | null>} answer
 */
export async function accepted(answer) {
  const problem = await answer;
  if (problem) throw new Refusal(problem);
}
