// The board in words, for screen readers and the voice. Slots are named by their clues, which stay
// true however the board is turned.

import { briefList, sentences, t } from "../../lib/text.js";
import { FOUR, pair, sidesOf, turned } from "./cards.js";

/**
 * @typedef {object} Scene
 * @property {readonly import("./cards.js").Card[]} cards
 * @property {readonly string[]} clues
 * @property {readonly import("./cards.js").Position[]} positions
 */

/** @type {(scene: Scene, side: number) => string} */
const clueOn = ({ clues }, side) => clues[side] || t("clover.side", { number: side + 1 });

/** @type {(scene: Scene, slot: number) => string} */
export function describePutting(scene, slot) {
  const [first, second] = sidesOf(slot).map((side) => clueOn(scene, side));
  return t("clover.put_in", { number: slot + 1, first, second });
}

/** @type {(scene: Scene, keyword: string, slot: number | null, side: number) => string} */
export function describeFacing(scene, keyword, slot, side) {
  const clue = clueOn(scene, side);
  if (slot === null) return t("clover.put_by", { keyword, clue });
  const [other] = sidesOf(slot).filter((each) => each !== side);
  return t("clover.put_by_in", { keyword, clue, number: slot + 1, other: clueOn(scene, other) });
}

/** @type {(scene: Scene, card: number) => string} */
export function describePlace(scene, card) {
  const { slot, rotation } = scene.positions[card];
  if (slot === null) return t("clover.loose");
  const keywords = turned(scene.cards[card], rotation);
  const [first, second] = sidesOf(slot);
  return t("clover.placed", {
    number: slot + 1,
    keyword: keywords[first],
    clue: clueOn(scene, first),
    other_keyword: keywords[second],
    other_clue: clueOn(scene, second),
  });
}

/** @type {(scene: Scene, card: number) => string} */
export function describeCard(scene, card) {
  const { slot, rotation } = scene.positions[card];
  const keywords = turned(scene.cards[card], rotation);
  if (slot === null) return t("clover.card_loose", { keywords: briefList(keywords) });
  const inner = keywords.filter((_, edge) => !sidesOf(slot).includes(edge));
  return sentences(describePlace(scene, card), t("clover.inside", { inner }));
}

/** @type {(scene: Scene, side: number) => string} */
export function describeSide(scene, side) {
  const keywords = pair(scene.cards, scene.positions, side).map((keyword) => keyword ?? t("clover.gap"));
  return t("clover.side_reads", { clue: clueOn(scene, side), keywords });
}

/** @type {(scene: Scene) => string[]} */
export const describeBoard = (scene) => [
  ...FOUR.map((side) => describeSide(scene, side)),
  ...scene.cards.map((_, card) => describeCard(scene, card)),
];
