import { t } from "../../../lib/text.js";
import { Select } from "../../../ui/form.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { drawAttempt, drawLayout } from "../marks.js";

/**
 * What a revealed board shows: the answer, or any other solver's attempt.
 * @param {import("../../../session/protocol.js").BoardView} board
 * @param {(id: string) => string} nameOf
 */
export function useBoardChoice({ puzzle, others }, nameOf) {
  const [value, onChange] = useState("");
  const tries = others.flatMap(({ solver, attempts }) =>
    attempts.map((attempt, at) => ({
      attempt,
      value: `${solver} ${at}`,
      label: t(`slow.try_${at}`, { name: nameOf(solver), count: attempt.right.filter(Boolean).length }),
    })),
  );
  const chosen = tries.find((each) => each.value === value);
  const options = [{ value: "", label: t("history.answer") }, ...tries];
  return {
    drawing: chosen ? drawAttempt(puzzle, chosen.attempt) : drawLayout(puzzle),
    choice: tries.length > 0 && h(Select, { label: t("history.show"), options, value, onChange }),
  };
}
