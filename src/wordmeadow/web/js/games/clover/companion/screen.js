// Keeping score for a game of Clover that is played with real cards.

import { sentences, t } from "../../../lib/text.js";
import { useKept, useTable } from "../../../play/companion/keeping.js";
import { Asking, LastGame, Resuming, Tools } from "../../../play/companion/tools.js";
import { Petals } from "../../../play/petals.js";
import { Status } from "../../../play/status.js";
import { Button } from "../../../ui/button.js";
import { Trouble } from "../../../ui/form.js";
import { Note } from "../../../ui/note.js";
import { Fragment, h } from "../../../vendor/preact.js";
import { LoadRecords, SaveRecords } from "./records-file.js";
import { CloverSetup } from "./setup.js";
import { Records, Scoresheet } from "./tables.js";

/** @typedef {import("./tables.js").Score} Score */
/** @typedef {import("./tables.js").Best} Best */
/** @typedef {import("./setup.js").Setup & {steps: unknown[], records: Best[], rota?: import("./tables.js").Rota}} Game */
/** @typedef {import("../../../play/companion/keeping.js").Table<Game, Score>} Table */

const DISPUTE = {
  game: "clover",
  rows: [
    ["first", "second"].map((name) => ({ name, maxlength: 40 })),
    [{ name: "others", maxlength: 260, many: true }],
  ],
};

export function CloverCompanion() {
  /** @type {Table} */
  const table = useTable("clover");
  const [kept, keepRecords] = useKept("records");
  /** @type {Best[]} */
  const records = Array.isArray(kept) ? kept : [];
  const [rota, keepRota] = useKept("clover-rota");
  const { game, view: score } = table;

  // The last game holds a copy of the records.
  const replaceRecords = (/** @type {Best[]} */ next) => {
    keepRecords(next);
    table.forgetLast();
  };

  // Its total is recorded, and its makers go to the back of the rota, when it is left again.
  const onBack = () => {
    keepRecords(table.last?.records ?? records);
    keepRota(table.last?.rota ?? null);
  };

  if (!game) {
    return h(
      Fragment,
      null,
      h("h1", { class: "centred" }, t("companion.clover")),
      h(LastGame, { table, onBack }),
      h(CloverSetup, {
        problem: table.problem,
        onStart: (setup) => table.play({ ...setup, records, ...(rota ? { rota } : {}) }),
      }),
      h(
        Records,
        { records },
        h(SaveRecords, { records }),
        h(Asking, { name: "forget", icon: "trash", onConfirm: () => replaceRecords([]) }),
      ),
      h(LoadRecords, { records, onLoad: replaceRecords }),
    );
  }
  if (!score) return h(Resuming, { table });

  const line = score.lines[score.presented];
  const again = () => {
    keepRecords(score.records);
    keepRota(score.rota);
    table.clear();
  };
  const remake = { name: "remake", details: line, onConfirm: () => table.take("remake") };
  return h(
    Fragment,
    null,
    h(Status, line ? presenting(score, game) : result(score)),
    score.solvers_only.length > 0 &&
      !game.steps.length &&
      h(
        Note,
        null,
        t("companion.makers", { names: score.lines.map(({ maker }) => maker), count: score.lines.length }),
      ),
    line && h(Puzzle, { score, take: table.take }),
    !line && h(Button, { kind: "primary", size: "large", onClick: again }, t("companion.again")),
    h(Trouble, { text: table.problem }),
    h(
      Tools,
      {
        table: /** @type {import("../../../play/companion/tools.js").Table} */ (table),
        over: !line,
        dispute: DISPUTE,
      },
      line && game.remedy && h(Asking, { ...remake, icon: "shuffle" }),
    ),
    h(Scoresheet, { score }),
    !line &&
      !game.puzzle_night &&
      h(Records, { records: score.records }, h(SaveRecords, { records: score.records })),
    score.comparison?.standing === "record" && h(Petals, null),
  );
}

/** @type {(score: Score, game: Game) => {title: string, hint: string}} */
function presenting({ lines, presented }, { steps }) {
  const { maker, checks, revealed, points } = lines[presented];
  const title = t("companion.presents", { maker });
  if (revealed) {
    const scored = t(checks.length === 1 ? "companion.perfect" : "companion.scored", { count: points });
    return {
      title: points === null ? t("companion.shows", { maker }) : scored,
      hint: t("companion.reveal", { maker }),
    };
  }
  if (checks.length) return { title, hint: t("companion.second_attempt", { maker }) };
  return {
    title,
    hint: t(steps.at(-1) === "remake" ? "companion.remaking" : "companion.first_attempt", { maker }),
  };
}

/** @param {Score} score */
function result({ total, highest_total: of, comparison }) {
  if (!comparison) return { title: t("clover.night_over"), hint: t("clover.night_hint") };
  const hint = t(`clover.standing_${comparison.standing}`, { best: comparison.previous });
  return { title: t("clover.total", { count: total, of }), hint };
}

/** @param {{score: Score, take: Table["take"]}} props */
function Puzzle({ score, take }) {
  const { checks, revealed } = score.lines[score.presented];
  if (revealed) {
    const next = score.lines[score.presented + 1];
    const label = next ? t("companion.next", next) : t("companion.finish");
    return h(Button, { kind: "primary", size: "large", onClick: () => take("go_on") }, label);
  }
  // The cards that were right at the first attempt stay where they are (C18).
  const counts = [0, 1, 2, 3, 4].map((count) =>
    h(
      Button,
      {
        kind: count === 4 ? "sunny" : undefined,
        label: t("companion.right", { count }),
        disabled: count < (checks[0] ?? 0),
        meaning: `${count} after ${checks}`,
        onClick: () => take(count),
      },
      String(count),
    ),
  );
  const question = t(checks.length ? "companion.how_many_now" : "companion.how_many");
  return h(
    "div",
    { class: "panel stack" },
    h("h2", { class: "centred" }, question),
    h("div", { class: "companion-counts display", role: "group", "aria-label": question }, counts),
    h(
      Note,
      null,
      sentences(
        t("companion.final_say", { name: score.final_say }),
        score.stand_in && t("companion.stand_in", { name: score.final_say, other: score.stand_in }),
      ),
    ),
  );
}
