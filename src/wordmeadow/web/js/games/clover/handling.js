// What a tap, a key and a drag do to the cards. Every move leaves here as an absolute position.
//
// A card is picked up by one of its words, and then goes wherever that word is sent, already turned.
// Picked up by its middle, it goes to a slot as it lies, and each further tap on the middle turns it.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { announce } from "../../ui/announce.js";
import { followPress } from "../../ui/drag.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { byNearness, edgeAt } from "./aim.js";
import { facingClue, quarter, sidesOf } from "./cards.js";

/** @typedef {import("./cards.js").Position} Position */

/**
 * @typedef {object} Hands
 * @property {readonly import("./cards.js").Card[]} cards
 * @property {readonly Position[]} positions
 * @property {number} facing
 * @property {(card: number) => boolean} isLocked
 * @property {(card: number, to: Position) => void} [onMove] Without it, nothing can be handled.
 * @property {(card: number | null) => void} [onHold]
 */

/**
 * @typedef {object} Hand
 * @property {number} card
 * @property {number | null} word Which of its keywords it is held by.
 * @property {boolean} settled It has just been placed or turned on the board. It stays in hand, to be
 *   turned, but a tap on its neighbour then picks that one up and does not swap the two.
 */

/** @param {HTMLElement | null} target */
const slotOf = (target) => (target?.dataset.drop?.match(/^\d$/) ? Number(target.dataset.drop) : null);

/** @param {Hands} hands */
export function useHandling({ cards, positions, facing, isLocked, onMove, onHold }) {
  const [hand, setHand] = useState(/** @type {Hand | null} */ (null));
  const [over, setOver] = useState(/** @type {number | null} */ (null));
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const held = hand && onMove && !isLocked(hand.card) ? hand.card : null;
  const word = held === null ? null : (hand?.word ?? null);

  useChange(dragged ?? held, () => onHold?.(dragged ?? held));
  useEffect(() => setHand(null), [Boolean(onMove)]);

  const cardIn = (/** @type {number} */ slot) => positions.findIndex((position) => position.slot === slot);
  const isOpen = (/** @type {number} */ slot) => cardIn(slot) < 0 || !isLocked(cardIn(slot));

  /** @type {(card: number, to: Position) => void} */
  function move(card, to) {
    const { slot, rotation } = positions[card];
    if (to.slot !== null && !isOpen(to.slot)) return;
    if (to.slot !== slot || to.rotation !== rotation) onMove?.(card, to);
    const putBack = to.slot === null && slot !== null;
    setHand(putBack ? null : { card, word: null, settled: to.slot !== null });
  }

  /** @type {(card: number, slot: number | null) => void} */
  function place(card, slot) {
    if (slot !== positions[card].slot) move(card, { slot, rotation: positions[card].rotation });
  }

  /** @type {(card: number, turns: number) => void} */
  function turn(card, turns) {
    const { slot, rotation } = positions[card];
    move(card, { slot, rotation: quarter(rotation + turns) });
  }

  /** @type {(card: number, by: number | null) => void} */
  function pick(card, by) {
    setHand({ card, word: by, settled: false });
    play("pick");
    announce(by === null ? t("clover.picked") : t("clover.picked_word", { keyword: cards[card][by] }));
  }

  /** @type {(slot: number, side: number) => void} */
  function send(slot, side) {
    if (held !== null && word !== null) move(held, facingClue(word, slot, side));
  }

  /** @type {(slot: number, event: MouseEvent) => void} */
  function tapSlot(slot, event) {
    if (held === null) return;
    if (word === null) return place(held, slot);
    const [edge] = byNearness(event, sidesOf(quarter(slot + facing)));
    send(slot, quarter(edge - facing));
  }

  /**
   * A clue has two slots. The word goes to the nearer, unless another card lies there and the other is free.
   * @type {(side: number, event: MouseEvent) => void}
   */
  function tapClue(side, event) {
    const ends = [quarter(side + facing - 1), quarter(side + facing + 1)];
    const slots = byNearness(event, ends)
      .map((end) => quarter(side + ends.indexOf(end)))
      .filter(isOpen);
    const slot = slots.find((each) => [-1, held].includes(cardIn(each))) ?? slots.at(0);
    if (slot === undefined) announce(t("clover.side_locked"));
    else send(slot, side);
  }

  /** @param {number} card */
  function meaningOfTap(card) {
    if (held === null || isLocked(card)) return undefined;
    if (card === held) return "turn";
    return positions[card].slot !== null && !hand?.settled ? "swap" : undefined;
  }

  // Not drawn during a drag, though one that turns out to be a skid still counts as a tap.
  const offer = (/** @type {number} */ card) => (dragged === null ? meaningOfTap(card) : undefined);

  /** @type {(card: number, edge: number) => number} */
  const wordOn = (card, edge) => quarter(edge - facing - positions[card].rotation);

  /** @type {(card: number, event: MouseEvent) => void} */
  function tap(card, event) {
    const [{ slot }, edge, meaning] = [positions[card], edgeAt(event), meaningOfTap(card)];
    const tapped = edge === null ? null : wordOn(card, edge);
    if (meaning === "swap" && slot !== null) tapSlot(slot, event);
    else if (meaning === "turn" && tapped === null) turn(card, 1);
    else if (meaning === "turn" && tapped === word) setHand(null);
    else pick(card, tapped);
  }

  /** @type {(card: number, step: number) => void} */
  const pickNext = (card, step) =>
    pick(card, card === held && word !== null ? quarter(word + step) : wordOn(card, step > 0 ? 0 : 3));

  /** @type {(card: number, event: KeyboardEvent) => void} */
  function press(card, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // On a French or an Arabic keyboard, the number keys type other characters.
    const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
    if (/^[1-4]$/.test(key)) place(card, Number(key) - 1);
    else if (["0", "Delete", "Backspace"].includes(key)) place(card, null);
    else if (event.key === "ArrowRight") turn(card, 1);
    else if (event.key === "ArrowLeft") turn(card, -1);
    else if (event.key === "ArrowDown") pickNext(card, 1);
    else if (event.key === "ArrowUp") pickNext(card, -1);
    else return;
    event.preventDefault();
  }

  // A drag outlasts the drawing in which it began.
  const latestPlace = useRef(place);
  latestPlace.current = place;

  /** @type {(card: number, event: PointerEvent) => void} */
  function drag(card, event) {
    followPress(event, {
      inHand: card === held,
      onStart: () => setDragged(card),
      onOver: (target) => setOver(slotOf(target)),
      onDrop: (target) => latestPlace.current(card, slotOf(target)),
      onEnd: () => {
        setDragged(null);
        setOver(null);
      },
    });
  }

  const letGo = () => setHand(null);
  return {
    held,
    word,
    over,
    dragged,
    isOpen,
    offer,
    pick,
    place,
    send,
    tap,
    tapSlot,
    tapClue,
    press,
    drag,
    letGo,
  };
}
