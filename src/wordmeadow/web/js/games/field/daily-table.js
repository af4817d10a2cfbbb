// The daily field: one guesser, a computer captain, and a count of turns.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { Petals } from "../../play/petals.js";
import { soleSeat } from "../../play/seats.js";
import { Status } from "../../play/status.js";
import { TextForm } from "../../play/text-form.js";
import { Turn } from "../../play/turn.js";
import { announce } from "../../ui/announce.js";
import { classes } from "../../ui/classes.js";
import { Term } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { dailyOutcome } from "./daily.js";
import { FieldGrid, describeCard } from "./grid.js";
import { Guess } from "./guess.js";
import { ClueInPlay } from "./race.js";
import { RoleShape, roleName } from "./role.js";
import { useTurnState } from "./turn-state.js";
import { currentTurn, numberText } from "./turns.js";

/** @typedef {import("../../session/protocol.js").FieldView} FieldView */

/** @param {FieldView} view */
function lastGuess({ record, words }) {
  const { card = null, result = "" } = record.at(-1) ?? {};
  return card === null ? t("daily.field_next_clue") : t(`daily.field_${result}`, { word: words[card] });
}

/** @param {FieldView} view */
function status(view) {
  if (view.phase === "over") return { title: dailyOutcome(view), hint: t("daily.field_key") };
  const title = t("daily.field_progress", { turn: view.turns.length, count: view.needs.A });
  return { title, hint: t(view.record.length ? "field.point_hint" : "daily.field_aim") };
}

/**
 * Earlier clues, for the cards that they still point to.
 * @param {{view: FieldView}} props
 */
function Turns({ view }) {
  /** @param {number} card */
  function guess(card) {
    const role = view.revealed[card] ?? "neutral";
    const named = h("span", { class: "visually-hidden" }, roleName(role));
    return h("span", { class: `role-tag role-${role}` }, h(RoleShape, { role }), view.words[card], named);
  }
  const rows = view.turns.map(
    ({ clue, guesses }) =>
      clue &&
      h(
        "tr",
        null,
        h("th", { scope: "row" }, h(Term, null, clue.word), ` ${numberText(clue.number)}`),
        h("td", null, h("div", { class: "row" }, guesses.map(guess))),
      ),
  );
  return h("table", { "aria-label": t("field.record") }, h("tbody", null, rows));
}

/** @param {Pick<import("./screen.js").Step, "session" | "view"> & {children?: import("preact").ComponentChildren}} props */
export function DailyTable({ session, view, children }) {
  const [chosen, setChosen] = useTurnState(view.turn, /** @type {number[]} */ ([]));
  const { team, clue, ending } = currentTurn(view);
  const [over, me] = [view.phase === "over", soleSeat(session)];
  const seat = view.phase === "guessing" && me;
  const grid = { words: view.words, revealed: view.revealed, roles: view.key };

  useChange(view.record.length, () => {
    announce(lastGuess(view));
    if (over) play(view.winner ? "win" : "lose");
    else play(view.record.at(-1)?.result === "neutral" ? "wrong" : "right");
  });
  useChange(
    clue?.word,
    () => clue && announce(t("daily.field_clue", { word: clue.word, number: clue.number })),
  );

  /** @param {number} card */
  function choose(card) {
    setChosen(chosen.includes(card) ? [] : [card]);
    play("pick");
  }

  const question = { title: t("daily.field_stop_title"), text: t("daily.field_stop_text") };
  return h(
    "div",
    { class: classes("play", over && "field-over") },
    h(
      Turn,
      { still: view.phase === "clue" && view.turns.length > 1 },
      h(Status, status(view)),
      h(
        "div",
        { class: "field-stage stack" },
        clue && !ending
          ? h(ClueInPlay, { team, clue, note: t("field.guesses_left", { count: view.guesses_left }) })
          : h("p", { key: "none", class: "clue-banner between" }, lastGuess(view)),
        h(FieldGrid, { ...grid, over, chosen, onPick: seat ? choose : undefined }),
      ),
      seat && h(Guess, { session, view, seat, card: chosen[0], question }),
    ),
    h(
      "div",
      { class: "play-side stack" },
      children,
      !over && h("p", { class: "hint" }, t("daily.field_rules")),
      view.record.length > 0 && h("div", { class: "panel" }, h(Turns, { view })),
      h(
        "div",
        { class: "actions" },
        h(TextForm, { lines: view.words.map((_, card) => describeCard(grid, card)) }),
      ),
    ),
    view.winner && h(Petals, null),
  );
}
