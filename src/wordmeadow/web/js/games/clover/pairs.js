import { t } from "../../lib/text.js";
import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { FOUR, pair } from "./cards.js";

/**
 * A side's two keywords, upright.
 * @param {{keywords: (string | null)[]}} props
 */
export function Pair({ keywords }) {
  const [first, second] = keywords.map((keyword) =>
    h(Term, { class: "keyword" }, keyword ?? t("clover.gap")),
  );
  return h("span", { class: "pair" }, first, " + ", second);
}

/**
 * What each clue was for.
 * @param {import("./describe.js").Scene & {verdicts?: readonly string[] | null}} props
 */
export function Meanings({ cards, clues, positions, verdicts }) {
  return h(
    "ul",
    { class: "meanings plain-list" },
    FOUR.map((side) =>
      h(
        "li",
        { style: { "--order": side } },
        h(Term, { class: "display" }, clues[side]),
        ["doubtful", "illegal"].includes(verdicts?.[side] ?? "") &&
          h("span", { class: "small muted" }, t(`clover.verdict_${verdicts?.[side]}`)),
        h(Pair, { keywords: pair(cards, positions, side) }),
      ),
    ),
  );
}
