// What is not among the words, and why. Anything but a duplicate can be put back.

import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Fragment, h } from "../../vendor/preact.js";
import { fitsCard } from "./edits.js";

/** @typedef {import("./edits.js").Entry} Entry */
/** @typedef {{text: string, entries: Entry[]}} Item */
/** @typedef {{onEdit: (edits: import("./edits.js").Edit[]) => void, onShorten: (entry: Entry) => void}} Actions */

/** @param {{reading: import("./edits.js").Reading, shown: import("./edits.js").Edited} & Actions} props */
export function LeftOut({ reading, shown, ...actions }) {
  const groups = Object.entries(reading.dropped_totals).map(([reason, total]) => {
    const listed = reading.dropped.filter((item) => item.reason === reason);
    const items = listed.filter(
      ({ entries }) => !entries.length || !entries.every(({ word }) => shown.has(word)),
    );
    return { reason, items, unlisted: total - listed.length };
  });
  const removed = shown.removed.map((entry) => ({ text: entry.word, entries: [entry] }));
  return h(
    Fragment,
    null,
    [...groups, { reason: "words.removed", items: removed, unlisted: 0 }]
      .filter(({ items, unlisted }) => items.length + unlisted > 0)
      .map((group) => h(Group, { ...group, ...actions, key: group.reason })),
  );
}

/** @param {{reason: string, items: Item[], unlisted: number} & Actions} props */
function Group({ reason, items, unlisted, onEdit, onShorten }) {
  /** @param {Entry[]} entries */
  const putBack = (entries) => onEdit(entries.map(({ word, meaning }) => ({ to: word, meaning })));
  const fitting = items.flatMap(({ entries }) => entries).filter(({ word }) => fitsCard(word));
  /** @param {Item} item */
  function line({ text, entries }) {
    const long = entries.find(({ word }) => !fitsCard(word));
    const action = long ? "shorten" : "put_back";
    return h(
      "li",
      { class: "list-line" },
      h("span", { dir: "auto" }, text),
      entries.length > 0 &&
        h(
          Button,
          {
            size: "small",
            label: t(`words.${action}_named`, { text }),
            onClick: () => (long ? onShorten(long) : putBack(entries)),
          },
          t(`words.${action}`),
        ),
    );
  }
  return h(
    "details",
    null,
    h("summary", null, t("words.dropped", { count: items.length + unlisted, reason: t(reason) })),
    h(
      "div",
      { class: "stack" },
      h(
        "ul",
        { class: "plain-list well list-sample", tabindex: 0, "aria-label": t(reason) },
        items.map(line),
        unlisted > 0 && h("li", { class: "hint" }, t("words.more", { count: unlisted })),
      ),
      items.length > 1 &&
        fitting.length > 1 &&
        h(Button, { size: "small", onClick: () => putBack(fitting) }, t("words.put_all_back")),
    ),
  );
}
