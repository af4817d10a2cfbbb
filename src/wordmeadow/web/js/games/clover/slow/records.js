import { t } from "../../../lib/text.js";
import { h } from "../../../vendor/preact.js";
import { RecordsTable } from "../records.js";

/** @param {{session: import("../../../session/types.js").Session}} props */
export const SlowRecords = ({ session }) =>
  h(RecordsTable, {
    session,
    kind: "slow",
    title: t("slow.records"),
    puzzlesSolved: ({ players }) => players * (players - 1),
  });
