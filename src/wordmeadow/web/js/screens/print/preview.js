// Pictures of the kit's sheets, drawn by the server from the same marks as the PDF.

import { Refusal, call } from "../../lib/api.js";
import { recall, remember } from "../../lib/remembered.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";

/** @typedef {{kind: string, title: string, labels: string[]}} Sheet */
/**
 * @typedef {{seed: string, sheets: Sheet[], page: number, svg: string, unused: number,
 *   notices: import("../../session/types.js").Problem[]}} Kit
 *   `svg` is that one page.
 */

/** Long enough that a run of changes asks for one drawing. */
const PAUSE_MS = 250;
const DEALT_SEED = "print.dealt";

/**
 * The kit for `printOptions`. With no `seed`, the server's first is kept, on the device, until `dealAgain`.
 * @param {object} printOptions
 * @param {string} seed
 */
export function useKit(printOptions, seed) {
  const dealt = useRef(recall(DEALT_SEED));
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([printOptions, seed, tries]);
  const [answer, setAnswer] = useState(
    /** @type {{to: string, kit?: Kit, problem?: Refusal}} */ ({ to: "" }),
  );

  /** @param {string} next */
  function keepSeed(next) {
    dealt.current = next;
    remember(DEALT_SEED, next);
  }

  useEffect(() => {
    let wanted = true;
    async function draw() {
      try {
        const kit = await call("POST", "api/kits/preview", {
          ...printOptions,
          seed: seed || dealt.current || undefined,
        });
        if (!wanted) return;
        if (!seed) keepSeed(kit.seed);
        setAnswer({ to: asked, kit });
      } catch (problem) {
        if (!(problem instanceof Refusal)) throw problem;
        if (wanted) setAnswer({ to: asked, problem });
      }
    }
    const timer = setTimeout(draw, answer.to ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const retry = () => setTries(tries + 1);
  const dealAgain = () => {
    keepSeed("");
    retry();
  };
  return { ...answer, drawing: answer.to !== asked, retry, dealAgain };
}
