// Picking a workbook's sheet, and saying what each column of a table holds.

import { briefList, t } from "../../lib/text.js";
import { Segments, Select } from "../../ui/form.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {import("./edits.js").Reading} Reading */
/** @typedef {{sheet?: string, column?: string, meanings?: string}} Choices As the upload's query has them. */
/** @typedef {"words" | "meanings" | "nothing"} Content */

export const ALL_CELLS = 0;
const NO_MEANINGS = "0";
const CONTENTS = ["words", "meanings", "nothing"];
const SHOWN_BY_CONTROLS = ["sheet", "column", "named_column", "blocks", "all_cells"];

/** @param {{reason: string}} notice */
export const isAboutLayout = ({ reason }) => SHOWN_BY_CONTROLS.some((name) => reason === `lists.${name}`);

/** @param {{reading: Reading, onChoose: (choices: Choices) => unknown}} props */
export function Layout({ reading, onChoose }) {
  const { sheets, sheet, columns, word_columns: words, meaning_columns: meanings } = reading;
  /** @param {import("./edits.js").Column} column */
  const control = ({ index, heading, sample }) =>
    h(Segments, {
      label: t(heading ? "words.named_column" : "words.column", {
        index,
        heading,
        sample: briefList(sample),
      }),
      options: CONTENTS.map((value) => ({ value, label: t(`words.holds_${value}`) })),
      value: words.includes(index) ? "words" : meanings.includes(index) ? "meanings" : "nothing",
      onChange: (content) => onChoose(withColumn(reading, index, content)),
    });
  const summary = t(meanings.length ? "words.columns_explained" : "words.columns", {
    count: words.length,
    column: words[0],
  });
  return h(
    Fragment,
    null,
    sheets.length > 1 &&
      h(Select, {
        label: t("words.sheet"),
        options: sheets.map(({ index, heading, sample }) => ({
          value: index,
          label: sample.length ? t("words.sheet_option", { heading, sample: briefList(sample) }) : heading,
        })),
        value: sheet,
        onChange: (index) => onChoose({ sheet: String(index) }),
      }),
    columns.length > 1 &&
      h(
        "details",
        { key: "columns" },
        h("summary", null, summary),
        h("div", { class: "stack list-columns" }, columns.map(control)),
      ),
  );
}

/**
 * The choices after one column is changed. If it held the only words, they come from its neighbour instead.
 * @param {Reading} reading
 * @param {number} index
 * @param {Content} content
 * @returns {Choices}
 */
function withColumn({ sheet, columns, word_columns, meaning_columns }, index, content) {
  /** @type {(indexes: number[], own: Content) => number[]} */
  const changed = (indexes, own) => [
    ...indexes.filter((each) => each !== index),
    ...(content === own ? [index] : []),
  ];
  const [words, meanings] = [changed(word_columns, "words"), changed(meaning_columns, "meanings")];
  const others = [...meanings, ...columns.map((column) => column.index)].filter((each) => each !== index);
  if (!words.length) words.push(others[0]);
  return {
    sheet: String(sheet ?? 1),
    column: words.join(),
    meanings: meanings.filter((each) => !words.includes(each)).join() || NO_MEANINGS,
  };
}
