// The debrief of a game of Field: a page for each turn, and one for the result and the whole record.

import { t } from "../../lib/text.js";
import { Aside, AskComputer } from "../../play/debrief/comments.js";
import { debriefOf } from "../../play/debrief/pages.js";
import { nameIn } from "../../play/debrief/past-games.js";
import { Events, isFlagged, Ruled } from "../../play/debrief/remarks.js";
import { Spread } from "../../ui/stepper.js";
import { h } from "../../vendor/preact.js";
import { ClueCredit, useMeantSwitch } from "./clue-review.js";
import { FieldGrid } from "./grid.js";
import { outcomeOf } from "./outcome.js";
import { describeRow, RecordTable } from "./record.js";
import { isAlone } from "./role.js";

/** @typedef {import("../../session/protocol.js").FieldView} FieldView */
/** @typedef {import("../../session/protocol.js").RecordRow} Row */
/** @typedef {import("../../play/debrief/pages.js").Review & {view: FieldView, title: string}} PageProps */

/** @type {(review: import("../../play/debrief/pages.js").Review, view: FieldView) => import("../../play/debrief/pages.js").DebriefPage[]} */
const pagesOf = (review, view) => [
  ...view.turns.map(({ team }, index) => ({
    title: t(isAlone(view) ? "history.turn_alone" : "history.turn", {
      number: index + 1,
      team,
    }),
    draw: (/** @type {string} */ title) => h(TurnPage, { ...review, view, title, index }),
  })),
  { title: t("history.result"), draw: (title) => h(Result, { ...review, view, title }) },
];

/**
 * One turn's rows of the record, which has one for each struck clue, guess, stop and early end (F15).
 * @type {(view: FieldView, index: number) => Row[]}
 */
function rowsOf({ turns, record }, index) {
  const counts = turns.map(
    ({ struck, guesses, ending }) =>
      struck.length + guesses.length + Number(ending === "stopped" || ending === "unfinished"),
  );
  const start = counts.slice(0, index).reduce((sum, count) => sum + count, 0);
  return record.slice(start, start + counts[index]);
}

/**
 * The part of a row's rule that applied.
 * @param {Row} row
 */
function ruleOf({ rule, team, result }) {
  if (rule === "F8") return "F8_stop";
  if (rule !== "F9") return rule;
  return `F9_${result === team ? "own" : result === "A" || result === "B" ? "opposing" : result}`;
}

/** @type {(game: PageProps["game"], view: FieldView, row: Row) => import("preact").ComponentChild} */
const explained = (game, view, row) =>
  h(
    Ruled,
    { rule: ruleOf(row) },
    describeRow(view, row),
    row.guesser &&
      !isAlone(view) && [
        " ",
        h("span", { class: "muted" }, t("history.guessed_by", { name: nameIn(game, row.guesser) })),
      ],
  );

/** @param {PageProps & {index: number}} props */
function TurnPage({ game, computer, view, title, index }) {
  const { team, clue, guesses, ending } = view.turns[index];
  const name = nameIn(game, clue?.by ?? view.teams[team].captain);
  const meant = clue?.meant ?? [];
  const { asMeant, control } = useMeantSwitch(meant);
  const out = view.turns.slice(0, asMeant ? index : index + 1).flatMap((turn) => turn.guesses);
  const said = computer.comments.filter(({ turn }) => turn === index);

  const head = [h("h3", null, title), clue && h(ClueCredit, { team, clue, name, words: view.words })];
  const board = [
    control,
    h(FieldGrid, {
      words: view.words,
      revealed: view.revealed.map((role, card) => (out.includes(card) ? role : null)),
      roles: view.key,
      over: true,
      chosen: asMeant ? meant : guesses,
    }),
  ];
  return h(
    Spread,
    { head, board },
    h(
      Events,
      null,
      rowsOf(view, index).map((row) => explained(game, view, row)),
      ending === "used_up" && h(Ruled, { rule: view.size === 5 ? "F19" : "F8" }, t("history.used_up")),
      ending === "struck" && h(Ruled, { rule: "F12_twice" }, t("history.struck_twice")),
      isFlagged(clue?.verdict) && h(Ruled, { rule: "B3" }),
    ),
    clue && [h(AskComputer, { computer, said }), h(Aside, { comment: said[0], given: clue.word })],
  );
}

/** @param {PageProps} props */
function Result({ game, view, title }) {
  const last = view.record.at(-1);
  return h(
    Spread,
    {
      head: [h("h3", null, title), h("p", { class: "outcome display" }, outcomeOf(game))],
      board: h(FieldGrid, { words: view.words, revealed: view.revealed, roles: view.key, over: true }),
    },
    h(Events, null, last && explained(game, view, last), h(Ruled, { rule: "B4" })),
    h(RecordTable, { view }),
  );
}

export const FieldDebrief = debriefOf((review) =>
  review.game.field ? pagesOf(review, review.game.field) : [],
);
