// The geometry of the square. Slots run clockwise from the top left, and sides clockwise from the top.

/** @typedef {readonly string[]} Card Four keywords: top, right, bottom, left. */
/** @typedef {[card: number, rotation: number]} Placement */
/** @typedef {{slot: number | null, rotation: number}} Position Where a card lies; a loose one has no slot. */

export const FOUR = [0, 1, 2, 3];

/** @param {number} turns */
export const quarter = (turns) => ((turns % 4) + 4) % 4;

/**
 * The card as it lies after `rotation` clockwise quarter turns.
 * @param {Card} card
 * @param {number} rotation
 */
export const turned = (card, rotation) => FOUR.map((edge) => card[quarter(edge - rotation)]);

/**
 * Where each card lies when `arrangement` is on the board and the rest are loose.
 * @param {readonly Card[]} cards
 * @param {readonly (Placement | null)[]} arrangement
 * @returns {Position[]}
 */
export function positionsOf(cards, arrangement) {
  return cards.map((_, card) => {
    const slot = arrangement.findIndex((placement) => placement?.[0] === card);
    return { slot: slot < 0 ? null : slot, rotation: arrangement[slot]?.[1] ?? 0 };
  });
}

/**
 * What lies in each slot.
 * @param {readonly Position[]} positions
 * @returns {(Placement | null)[]}
 */
export function arrangementOf(positions) {
  return FOUR.map((slot) => {
    const card = positions.findIndex((position) => position.slot === slot);
    return card < 0 ? null : [card, positions[card].rotation];
  });
}

/**
 * The positions after `card` goes to `to`. A card that was in that slot takes the mover's old place.
 * @param {readonly Position[]} positions
 * @param {number} card
 * @param {Position} to
 */
export function moved(positions, card, to) {
  return positions.map((position, other) => {
    if (other === card) return to;
    return to.slot !== null && position.slot === to.slot
      ? { ...position, slot: positions[card].slot }
      : position;
  });
}

/**
 * The two outer keywords on one side, in clockwise order; null where a slot is empty (C4).
 * @param {readonly Card[]} cards
 * @param {readonly Position[]} positions
 * @param {number} side
 */
export function pair(cards, positions, side) {
  const arrangement = arrangementOf(positions);
  return [side, quarter(side + 1)].map((slot) => {
    const placement = arrangement[slot];
    return placement && turned(cards[placement[0]], placement[1])[side];
  });
}

/**
 * The two sides that a slot touches.
 * @param {number} slot
 */
export const sidesOf = (slot) => [quarter(slot - 1), slot];

/**
 * Where a card lies when its keyword number `word` faces the clue on `side` from `slot`.
 * @type {(word: number, slot: number, side: number) => Position}
 */
export const facingClue = (word, slot, side) => ({ slot, rotation: quarter(side - word) });

/** A maker's square comes already turned, one card for each slot. */
export const AS_DEALT = FOUR.map((slot) => ({ slot, rotation: 0 }));
