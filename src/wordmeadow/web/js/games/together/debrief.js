// The debrief of a game of Field together: a page for each turn, and one for the result with both keys.

import { t } from "../../lib/text.js";
import { Aside, AskComputer } from "../../play/debrief/comments.js";
import { debriefOf } from "../../play/debrief/pages.js";
import { nameIn } from "../../play/debrief/past-games.js";
import { Events, isFlagged, Ruled } from "../../play/debrief/remarks.js";
import { Spread } from "../../ui/stepper.js";
import { h } from "../../vendor/preact.js";
import { ClueCredit, useMeantSwitch } from "../field/clue-review.js";
import { TogetherGrid } from "./grid.js";
import { outcomeOf } from "./outcome.js";
import { describeRow, RecordTable } from "./record.js";
import { guessedIn, sideName } from "./sides.js";

/** @typedef {import("./sides.js").TogetherView} TogetherView */
/** @typedef {import("../../play/debrief/pages.js").Review & {view: TogetherView, title: string}} PageProps */

/**
 * What a person did, and the part of the rule that applied.
 * @type {(game: PageProps["game"], view: TogetherView, row: import("./record.js").Row) => import("preact").ComponentChild}
 */
function explained(game, view, row) {
  const { rule, result } = row;
  const part = { F14: "F14_together", F21: `F21_${result}`, F22: "F22_won", F23: "F23" }[rule];
  return h(
    Ruled,
    { rule: part },
    describeRow(view, row, (person) => nameIn(game, person)),
  );
}

/** @param {PageProps & {index: number}} props */
function TurnPage({ game, computer, view, title, index }) {
  const { giver, clue, guesses } = view.turns[index];
  const meant = clue.meant ?? [];
  const { asMeant, control } = useMeantSwitch(meant);
  const sofar = view.record.filter(({ turn }) => turn !== null && turn < index + Number(!asMeant));
  const said = computer.comments.filter(({ turn }) => turn === index);
  const board = [
    control,
    h(TogetherGrid, {
      words: view.words,
      guessed: guessedIn(view, sofar),
      sideKey: view.keys && { side: giver, roles: view.keys[giver] },
      chosen: asMeant ? meant : guesses,
    }),
    h("p", { class: "hint centred" }, t("together.key_of", { side: giver })),
  ];
  const name = clue.by ? nameIn(game, clue.by) : sideName(giver);
  return h(
    Spread,
    { head: [h("h3", null, title), h(ClueCredit, { team: giver, clue, name, words: view.words })], board },
    h(
      Events,
      null,
      view.record.filter(({ turn }) => turn === index).map((row) => explained(game, view, row)),
      isFlagged(clue.verdict) && h(Ruled, { rule: "B3" }),
    ),
    h(AskComputer, { computer, said }),
    h(Aside, { comment: said[0], given: clue.word }),
  );
}

/** @param {PageProps} props */
function Result({ game, view, title }) {
  const afterTurns = view.record.filter(({ turn }) => turn === null);
  const closing = afterTurns.length ? afterTurns : view.record.slice(-1);
  return h(
    Spread,
    {
      head: [h("h3", null, title), h("p", { class: "outcome display" }, outcomeOf(game))],
      board: [
        h(TogetherGrid, { words: view.words, guessed: view.guessed, keys: view.keys }),
        h("p", { class: "hint centred" }, t("together.both_keys")),
      ],
    },
    h(
      Events,
      null,
      closing.map((row) => explained(game, view, row)),
      h(Ruled, { rule: "B4" }),
    ),
    h(RecordTable, { view }),
  );
}

export const TogetherDebrief = debriefOf((review) => {
  const view = review.game.together;
  if (!view) return [];
  return [
    ...view.turns.map(({ giver }, index) => ({
      title: t("together.turn_title", { number: index + 1, side: giver }),
      draw: (/** @type {string} */ title) => h(TurnPage, { ...review, view, title, index }),
    })),
    { title: t("history.result"), draw: (title) => h(Result, { ...review, view, title }) },
  ];
});
