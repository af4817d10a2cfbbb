import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { numberText } from "./turns.js";

/**
 * A clue and its number in their team's colour, away from a game under way. Its styles are in walk.css.
 * @param {{team: import("./role.js").Team, word: string,
 *   number: import("../../session/protocol.js").ClueView["number"]}} props
 */
export function GivenClue({ team, word, number }) {
  return h(
    "p",
    { class: `given-clue display role-${team}` },
    h(Term, null, word),
    " ",
    h("span", { class: "given-number" }, numberText(number)),
  );
}
