// The records as a file, since a browser may clear what a page has stored: Safari does after a week.

import { saveFile } from "../../../lib/download.js";
import { t } from "../../../lib/text.js";
import { toast } from "../../../ui/announce.js";
import { Button } from "../../../ui/button.js";
import { Trouble } from "../../../ui/form.js";
import { useRef, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { FEWEST_PLAYERS, isBigTable, MOST_PLAYERS, POINTS_A_PUZZLE } from "../table-size.js";

/** @typedef {import("./tables.js").Best} Best */

const FORMAT = "wordmeadow-clover-records-1";
const FILE_NAME = "wordmeadow-records.json";
const MOST_BYTES = 100_000;

/** @type {(value: number, least: number, most: number) => boolean} */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {Best} record */
const isPossible = ({ players, decoys, best, games, makers = 0, short_list = false }) =>
  isWithin(players, FEWEST_PLAYERS, MOST_PLAYERS) &&
  (isBigTable(players) ? isWithin(makers, 1, players) : makers === 0) &&
  typeof short_list === "boolean" &&
  isWithin(decoys, 1, 4) &&
  isWithin(best, 0, (makers || players) * POINTS_A_PUZZLE) &&
  isWithin(games, 1, Number.MAX_SAFE_INTEGER);

/**
 * @param {File} file
 * @returns {Promise<Best[] | null>} Null for any file but one that was saved here.
 */
async function read(file) {
  try {
    const { format, records } = JSON.parse(await file.slice(0, MOST_BYTES).text());
    return format === FORMAT && records.every(isPossible) ? records : null;
  } catch {
    return null;
  }
}

/**
 * The higher figures of each kind of game, so that loading loses nothing and loading twice counts nothing twice.
 * @param {Best[]} records
 */
function merged(records) {
  const byKind = new Map();
  for (const { players, decoys, best, games, makers = 0, short_list = false } of records) {
    const kind = [players, decoys, makers, short_list].join(" ");
    const held = byKind.get(kind) ?? { best, games };
    const higher = { best: Math.max(best, held.best), games: Math.max(games, held.games) };
    byKind.set(kind, { players, decoys, computers: false, ...higher, makers, short_list });
  }
  const kinds = [...byKind.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
  return kinds.map((kind) => byKind.get(kind));
}

/** @param {{records: Best[]}} props */
export function SaveRecords({ records }) {
  const content = JSON.stringify({ format: FORMAT, records }, null, 1);
  const onClick = () => saveFile(new Blob([content], { type: "application/json" }), FILE_NAME);
  return [
    h("p", { class: "hint" }, t("companion.records_hint")),
    h(Button, { size: "small", icon: "download", onClick }, t("companion.save_records")),
  ];
}

/** @param {{records: Best[], onLoad: (records: Best[]) => void}} props */
export function LoadRecords({ records, onLoad }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [problem, setProblem] = useState("");

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onChange({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (!file) return;
    const loaded = await read(file);
    // So that the same file can be chosen again.
    input.value = "";
    setProblem(loaded ? "" : t("companion.not_records", { file: file.name }));
    if (!loaded) return;
    onLoad(merged([...records, ...loaded]));
    toast(t("companion.records_loaded"));
  }

  const onClick = () => picker.current?.click();
  return [
    h(Button, { kind: "quiet", size: "small", icon: "upload", onClick }, t("companion.load_records")),
    h("input", { type: "file", hidden: true, accept: ".json,application/json", ref: picker, onChange }),
    h(Trouble, { text: problem }),
  ];
}
