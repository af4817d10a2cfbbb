// How a list was read: its words, what was assumed, and what was left out and why.

import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Select } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { Fragment, h } from "../../vendor/preact.js";

/**
 * @typedef {object} Reading
 * @property {string[]} words
 * @property {string} language
 * @property {{text: string, reason: string}[]} dropped The first few for each reason.
 * @property {Record<string, number>} dropped_totals
 * @property {import("../../session/types.js").Problem[]} notices
 * @property {{index: number, heading: string | null, sample: string[]}[]} columns
 * @property {number | null} column
 */

const ALL_CELLS = 0;
const WORDS_SHOWN = 200;

/** @type {(words: string[], total: number) => import("preact").ComponentChildren} */
const listed = (words, total) =>
  h(
    "ul",
    { class: "plain-list row word-chips" },
    words.map((word) => h("li", { dir: "auto" }, word)),
    total > words.length && h("li", { class: "rest" }, t("words.more", { count: total - words.length })),
  );

/** @param {{reading: Reading, onColumn: (column: number) => unknown}} props */
export function Preview({ reading, onColumn }) {
  const { words, notices, columns, dropped } = reading;
  const columnOptions = columns.map(({ index, heading, sample }) => ({
    value: index,
    label: t("words.column_option", { index, sample: heading || sample.join(", ") }),
  }));
  return h(
    Fragment,
    null,
    h(
      "div",
      { class: "well word-sample", role: "group", tabindex: 0, "aria-label": t("words.title") },
      listed(words.slice(0, WORDS_SHOWN), words.length),
    ),
    notices.map((notice) => h(Note, null, worded(notice))),
    notices.some(({ reason }) => reason === "lists.kept_whole") &&
      h(Button, { size: "small", onClick: () => onColumn(ALL_CELLS) }, t("words.split")),
    columns.length > 1 &&
      h(Select, {
        label: t("words.column"),
        options: [...columnOptions, { value: ALL_CELLS, label: t("words.all_cells") }],
        value: reading.column,
        onChange: onColumn,
      }),
    Object.entries(reading.dropped_totals).map(([reason, count]) =>
      h(
        "details",
        { key: reason },
        h("summary", null, t("words.dropped", { count, reason: t(reason) })),
        listed(
          dropped.filter((entry) => entry.reason === reason).map(({ text }) => text),
          count,
        ),
      ),
    ),
  );
}
