import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { announce } from "../../ui/announce.js";
import { describeRow } from "./record.js";

/**
 * Sound and announce each guess, with what is left.
 * @param {import("./sides.js").TogetherView} view
 * @param {import("./record.js").NameOf} [nameOf]
 */
export function useNarration(view, nameOf) {
  useChange(view.record.length, (before) => {
    const rows = view.record.slice(before);
    rows.forEach((row) => announce(describeRow(view, row, nameOf)));
    const result = rows.at(-1)?.result;
    if (view.outcome === "won" || view.outcome === "lost")
      return play(view.outcome === "won" ? "win" : "lose");
    if (!result || view.outcome) return;
    play(result === "target" ? "right" : result === "neutral" ? "wrong" : "place");
    if (result === "target") announce(t("together.left_to_find", { count: view.to_find }));
    else announce(t("together.turns_left", { count: view.turns_left }));
  });
}
