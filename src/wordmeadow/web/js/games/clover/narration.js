import { play } from "../../lib/sound.js";
import { sentences, t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { announce } from "../../ui/announce.js";
import { FOUR } from "./cards.js";
import { describeCard, describeSide } from "./describe.js";

/**
 * Sound and announce each change to the board.
 * @param {import("./describe.js").Scene & import("./marks.js").Drawing} scene
 * @param {{stage: number | "check" | "reveal", mover: string | null}} now `mover` names anyone but this player.
 */
export function useNarration(scene, { stage, mover }) {
  const { positions, marks } = scene;
  useChange({ stage, positions }, (before) => {
    if (stage === "reveal") return FOUR.forEach((side) => announce(describeSide(scene, side)));
    for (const [card, { slot, rotation }] of positions.entries()) {
      const was = before.positions[card];
      if (stage === "check") {
        if (slot !== null) announce(sentences(describeCard(scene, card), t(`clover.mark_${marks[card]}`)));
      } else if (stage === before.stage && (slot !== was.slot || rotation !== was.rotation)) {
        const place = describeCard(scene, card);
        play(slot === was.slot ? "turn" : "place");
        announce(sentences(mover && t("clover.moved", { name: mover }), place));
      }
    }
  });
}
