import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { soleSeat } from "../../play/seats.js";
import { announce } from "../../ui/announce.js";
import { describeRow } from "./record.js";
import { teamOf } from "./turns.js";

/**
 * Sound and announce each guess, and say where others point.
 * @param {import("../../session/types.js").Session} session
 * @param {import("../../session/protocol.js").FieldView} view
 */
export function useNarration(session, view) {
  const me = soleSeat(session);

  useChange(view.record.length, (before) => {
    const rows = view.record.slice(before);
    rows.forEach((row) => announce(describeRow(view, row)));
    const last = rows.at(-1);
    if (view.winner) return play((teamOf(view, me) ?? view.winner) === view.winner ? "win" : "lose");
    if (!last || last.card === null) return play("place");
    play(last.result === last.team ? "right" : "wrong");
    announce(t("field.needs", view.needs));
    if (view.phase === "guessing" && view.guesses_left)
      announce(t("field.guesses_left", { count: view.guesses_left }));
  });

  usePointingNarration(session, view.words);
}

/**
 * @param {import("../../session/types.js").Session} session
 * @param {readonly string[]} words
 */
export function usePointingNarration(session, words) {
  const me = soleSeat(session);
  useChange({ ...session.points }, (before) => {
    for (const [seat, card] of Object.entries(session.points)) {
      if (seat === me || card === null || card === before[seat]) continue;
      announce(t("field.points", { name: session.nameOf(seat), word: words[card] }));
    }
  });
}
