// Both keys, the turns and the record, for a game of Field together that is played with real cards.

import { useKept } from "../../../lib/kept.js";
import { t } from "../../../lib/text.js";
import { useTable } from "../../../play/companion/keeping.js";
import { Asking, LastGame, Resuming, Tools } from "../../../play/companion/tools.js";
import { Petals } from "../../../play/petals.js";
import { Status } from "../../../play/status.js";
import { Button } from "../../../ui/button.js";
import { Segments, Trouble } from "../../../ui/form.js";
import { useState } from "../../../vendor/hooks.js";
import { Fragment, h } from "../../../vendor/preact.js";
import { CardsSetup } from "../../field/companion/setup.js";
import { ClueEntry, GuessEntry, HeldKey } from "../../field/companion/turn.js";
import { useTurnState } from "../../field/turn-state.js";
import { numberText, TEAMS } from "../../field/turns.js";
import { TogetherGrid } from "../grid.js";
import { useNarration } from "../narration.js";
import { ending } from "../outcome.js";
import { ClueBanner, Progress } from "../progress.js";
import { RecordTable } from "../record.js";
import { DIFFICULTIES, isOpen, sideName } from "../sides.js";

/** @typedef {import("../sides.js").TogetherView} TogetherView */
/** @typedef {import("../sides.js").Side} Side */

export function TogetherCompanion() {
  const table = useTable("together");
  /** @type {ReturnType<typeof useKept<{difficulty: string, typed: string}>>} */
  const [kept, keep] = useKept("together-setup");
  const { difficulty = "standard", typed = "" } = kept ?? {};
  if (table.view) return h(Play, { table });
  if (table.game) return h(Resuming, { table });
  return h(
    Fragment,
    null,
    h("h1", { class: "centred" }, t("companion.together")),
    h(LastGame, { table }),
    h(
      CardsSetup,
      {
        problem: table.problem,
        deal: t("together.deal_keys"),
        typed,
        onType: (text) => keep({ difficulty, typed: text }),
        onStart: (words) => table.play({ difficulty, words }),
      },
      h("p", null, t("companion.layout", { size: 5 })),
      h(Segments, {
        label: t("options.difficulty"),
        hint: t(`options.difficulty_${difficulty}_hint`),
        options: DIFFICULTIES.map((value) => ({ value, label: t(`options.difficulty_${value}`) })),
        value: difficulty,
        onChange: (value) => keep({ difficulty: value, typed }),
      }),
    ),
  );
}

/** @param {{table: ReturnType<typeof useTable>}} props */
function Play({ table }) {
  /** @type {TogetherView} */
  const plain = table.view;
  const words = plain.words.map((word, card) => word || t("companion.card", { number: card + 1 }));
  const view = { ...plain, words };
  const { phase, guessed, to_move: toMove } = view;
  const over = phase === "over";
  const guessing = phase === "guessing" || phase === "last_chance";
  useNarration(view);

  // Where either side may move, the table says which does.
  const [wanted, setWanted] = useState(/** @type {Side} */ ("A"));
  const side = toMove.includes(wanted) ? wanted : toMove[0];
  const [chosen, choose] = useTurnState(`${view.turn} ${side}`, /** @type {number | null} */ (null));
  const take = (/** @type {object} */ step) => table.take({ ...step, side });

  const showing = plain.words.filter(
    (word, card) => word && TEAMS.some((each) => isOpen(guessed, each, card)),
  );
  const dispute = {
    game: "together",
    clue: phase === "guessing" ? view.turns.at(-1)?.clue.word : "",
    rows: [[{ name: "showing", maxlength: 1100, many: true, value: showing.join(", ") }]],
  };
  const stage = h(
    "div",
    { class: "field-stage stack" },
    h(Progress, { view }),
    h(ClueBanner, { view }),
    h(TogetherGrid, {
      words,
      guessed,
      keys: view.keys,
      chosen: chosen === null ? [] : [chosen],
      ...(guessing && { guessing: side, onPick: choose }),
    }),
  );
  const keys = TEAMS.map((whose) =>
    h(HeldKey, {
      label: t("together.see_side_key", { side: whose }),
      title: t("together.key_title", { side: whose }),
      hint: t("together.key_hint"),
      draw: (shown) =>
        h(TogetherGrid, {
          words,
          guessed,
          sideKey: shown ? { side: whose, roles: table.game.keys[whose] } : null,
        }),
    }),
  );
  const controls = h(
    "div",
    { class: "stack" },
    toMove.length > 1 &&
      h(Segments, {
        label: t(guessing ? "together.who_guesses" : "together.who_begins"),
        options: TEAMS.map((value) => ({ value, label: sideName(value) })),
        value: side,
        onChange: setWanted,
      }),
    guessing && h(GuessEntry, { view, take, chosen }),
    !over && h("div", { class: "button-grid" }, keys),
    phase === "clue" && h(ClueEntry, { view, take, key: view.turn }),
    over && h(Button, { kind: "primary", size: "large", onClick: table.clear }, t("companion.again")),
    h(Trouble, { text: table.problem }),
    h(
      Tools,
      { table, over, dispute },
      !over &&
        h(Asking, { name: "together_end", icon: "flag", onConfirm: () => table.take({ type: "end" }) }),
    ),
    view.turns.length > 0 &&
      h("section", { class: "panel stack" }, h("h2", null, t("field.record")), h(RecordTable, { view })),
  );
  return h(
    Fragment,
    null,
    h(Status, sentence(view)),
    h("div", { class: "companion-columns" }, stage, controls),
    view.outcome === "won" && h(Petals, null),
  );
}

/** @param {TogetherView} view */
function sentence(view) {
  const { phase, to_move: toMove, cleared } = view;
  if (phase === "over") return ending(view);
  const { giver, clue } = view.turns.at(-1) ?? {};
  const details = { side: toMove[0], clue: clue?.word, number: numberText(clue?.number ?? null) };
  /** @type {(title: string, hint: string) => {title: string, hint: string}} */
  const say = (title, hint) => ({
    title: t(`together.${title}`, details),
    hint: t(`together.${hint}`, details),
  });
  if (phase === "last_chance") return say("last_chance_title", "last_chance_hint");
  if (phase === "clue") return say(toMove.length > 1 ? "either_begins" : "thinking", "look_and_say");
  return giver && cleared.includes(giver)
    ? say("key_cleared", "end_turn_hint")
    : say("guessing", "point_hint");
}
