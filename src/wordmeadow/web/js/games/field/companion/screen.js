// A key and a record for a game of Field that is played with real cards.

import { t } from "../../../lib/text.js";
import { useTable } from "../../../play/companion/keeping.js";
import { Asking, LastGame, Resuming, Tools } from "../../../play/companion/tools.js";
import { Petals } from "../../../play/petals.js";
import { Status } from "../../../play/status.js";
import { announce } from "../../../ui/announce.js";
import { Button } from "../../../ui/button.js";
import { Trouble } from "../../../ui/form.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { Fragment, h } from "../../../vendor/preact.js";
import { FieldGrid } from "../grid.js";
import { Strikes } from "../notices.js";
import { ClueBanner, Race } from "../race.js";
import { RecordTable, describeRow } from "../record.js";
import { currentTurn, numberText, other } from "../turns.js";
import { FieldSetup } from "./setup.js";
import { CaptainsKey, ClueEntry, GuessEntry } from "./turn.js";

/** @typedef {import("../../../session/protocol.js").FieldView} FieldView */

export function FieldCompanion() {
  const table = useTable("field");
  if (table.view) return h(Play, { table });
  if (table.game) return h(Resuming, { table });
  return h(
    Fragment,
    null,
    h("h1", { class: "centred" }, t("companion.field")),
    h(LastGame, { table }),
    h(FieldSetup, { problem: table.problem, onStart: table.play }),
  );
}

/** @param {{table: ReturnType<typeof useTable>}} props */
function Play({ table }) {
  const { game, take } = table;
  /** @type {FieldView} */
  const plain = table.view;
  const words = plain.words.map((word, card) => word || t("companion.card", { number: card + 1 }));
  const view = { ...plain, words };
  const { phase, revealed } = view;
  const over = phase === "over";

  // A choice lasts only for the step in which it was made.
  const [pick, setPick] = useState({ in: /** @type {FieldView | null} */ (null), card: 0 });
  const chosen = pick.in === plain ? pick.card : null;
  const onPick =
    phase === "guessing" ? (/** @type {number} */ card) => setPick({ in: plain, card }) : undefined;

  useEffect(() => {
    const last = view.record.at(-1);
    if (last) announce(describeRow(view, last));
  }, [view.record.length]);

  const showing = plain.words.filter((word, card) => word && !revealed[card]);
  const dispute = {
    game: "field",
    size: view.size,
    clue: currentTurn(view).clue?.word,
    rows: [[{ name: "showing", maxlength: 1100, many: true, value: showing.join(", ") }]],
  };
  const stage = h(
    "div",
    { class: "field-stage stack" },
    h(Race, { view }),
    h(ClueBanner, { view }),
    h(FieldGrid, { words, revealed, roles: view.key, over, chosen: chosen === null ? [] : [chosen], onPick }),
  );
  const controls = h(
    "div",
    { class: "stack" },
    phase === "guessing" && h(GuessEntry, { view, take, chosen }),
    !over && h(CaptainsKey, { view, roles: game.key.roles }),
    phase === "clue" &&
      h(ClueEntry, { view, take: (step) => take({ ...step, checked: true }), key: view.turn }),
    over && h(Button, { kind: "primary", size: "large", onClick: table.clear }, t("companion.again")),
    h(Trouble, { text: table.problem }),
    h(
      Tools,
      { table, over, dispute },
      view.may_challenge &&
        h(Asking, { name: "strike", icon: "close", onConfirm: () => take({ type: "strike" }) }),
      !over && h(Asking, { name: "end", icon: "flag", onConfirm: () => take({ type: "end" }) }),
    ),
    view.record.length > 0 &&
      h("section", { class: "panel stack" }, h("h2", null, t("field.record")), h(RecordTable, { view })),
  );
  return h(
    Fragment,
    null,
    h("div", { class: "banners" }, h(Strikes, { view })),
    h(Status, sentence(view)),
    h("div", { class: "companion-columns" }, stage, controls),
    view.winner && h(Petals, null),
  );
}

/** @param {FieldView} view */
function sentence(view) {
  const { team, clue, ending } = currentTurn(view);
  const { winner, phase } = view;
  if (winner) {
    const how = ending === "stop_card" ? "by_stop_card" : winner === team ? "by_finding" : "by_gift";
    const teams = { winner, loser: other(winner) };
    return { title: t("field.wins", teams), hint: t(`field.${how}`, teams) };
  }
  if (phase === "over") return { title: t("field.unfinished"), hint: t("field.unfinished_hint") };
  const turn = { team, clue: clue?.word, number: numberText(clue?.number ?? null) };
  return clue
    ? { title: t("field.guessing", turn), hint: t("companion.guess_hint") }
    : { title: t("field.thinking", turn), hint: t("companion.clue_hint") };
}
