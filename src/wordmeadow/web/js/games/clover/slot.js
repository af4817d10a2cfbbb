// A slot of the board, and what it offers to a card in hand.

import { classes } from "../../ui/classes.js";
import { Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { quarter, sidesOf } from "./cards.js";
import { describeFacing, describePutting } from "./describe.js";

/**
 * @param {{scene: import("./describe.js").Scene, slot: number, facing: number,
 *   hands: ReturnType<typeof import("./handling.js").useHandling>,
 *   children?: import("preact").ComponentChildren}} props `children` is the card that lies in it.
 */
export function Slot({ scene, slot, facing, hands, children }) {
  const { held, word } = hands;
  const keyword = held !== null && word !== null ? scene.cards[held][word] : null;
  const offered = held !== null && hands.dragged === null && scene.positions[held].slot !== slot;

  /** @param {number} side */
  const edge = (side) =>
    h(
      "button",
      {
        type: "button",
        class: `landing edge-${quarter(side + facing)}`,
        "aria-label": describeFacing(scene, keyword ?? "", slot, side),
        onClick: () => hands.send(slot, side),
      },
      !children && h("span", { class: "landing-word" }, h(Word, { text: keyword ?? "" })),
    );

  function empty() {
    if (!offered || keyword) return h("span", { class: "slot-number", "aria-hidden": true }, slot + 1);
    const label = describePutting(scene, slot);
    return h("button", { type: "button", class: "target", "aria-label": label }, slot + 1);
  }

  return h(
    "div",
    {
      class: classes(`slot corner-${quarter(slot + facing)}`, slot === hands.over && "aimed"),
      "data-drop": slot,
      // A tap anywhere in an empty slot counts, and goes to the nearer edge.
      onClick: (event) =>
        event.target instanceof Element &&
        event.target.matches(".slot-number, .target") &&
        hands.tapSlot(slot, event),
    },
    children || empty(),
    offered && keyword && hands.isOpen(slot) && sidesOf(slot).map(edge),
  );
}
