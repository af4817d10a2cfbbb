// How the others read the same clues (C28). It gives no points, so it ranks nobody (B4).

import { t } from "../../../lib/text.js";
import { Term } from "../../../ui/word.js";
import { h } from "../../../vendor/preact.js";
import { FOUR, pair, positionsOf } from "../cards.js";
import { Pair } from "../pairs.js";

/** @param {import("../../../session/protocol.js").BoardView & {nameOf: (id: string) => string}} props */
export function Readings({ puzzle: { cards, clues, layout }, others, nameOf }) {
  /** @type {(placed: typeof layout, side: number) => (string | null)[]} */
  const pairOn = (placed, side) => pair(cards, positionsOf(cards, placed ?? []), side);

  const sides = FOUR.map((side) => {
    /** @type {Map<string, {keywords: (string | null)[], names: string[]}>} */
    const readings = new Map();
    for (const { solver, attempts } of others) {
      const keywords = pairOn(attempts[0].arrangement, side);
      const key = JSON.stringify([...keywords].sort());
      readings.set(key, { keywords, names: [...(readings.get(key)?.names ?? []), nameOf(solver)] });
    }
    const meant = JSON.stringify(pairOn(layout, side).sort());
    const rows = [...readings].map(([key, { keywords, names }]) =>
      key === meant
        ? h("p", null, t("slow.understood", { names, count: names.length }))
        : h("p", null, h("span", null, t("slow.took_it_for", { names })), " ", h(Pair, { keywords })),
    );
    return h("li", null, h(Term, { class: "display" }, clues[side]), rows);
  });
  return h(
    "section",
    { class: "readings stack" },
    h("h2", { class: "caption" }, t("slow.readings")),
    others.length
      ? h("ul", { class: "plain-list" }, sides)
      : h("p", { class: "muted" }, t("slow.no_readings")),
  );
}
