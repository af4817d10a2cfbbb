import { useRef, useState } from "../vendor/hooks.js";
import { Refusal } from "./api.js";

/** Requests made from a form: one at a time, with the sentence of the last refusal as `problem`. */
export function useTask() {
  const [state, setState] = useState({ busy: false, problem: "" });
  const running = useRef(false);

  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: "" });
    let problem = "";
    try {
      await work();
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
