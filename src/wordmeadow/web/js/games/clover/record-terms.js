import { t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";

/**
 * A record's number of players, and beneath it the ways to play that keep it apart (C26, C27).
 * @param {{players: number, makers?: number, short_list?: boolean}} terms
 */
export function RecordTerms({ players, makers, short_list }) {
  const ways = [makers && t("options.maker_count", { count: makers }), short_list && t("clover.short_list")];
  return [players, ways.filter(Boolean).map((way) => h("div", { class: "small muted" }, way))];
}
