// What a tap, a key and a drag do to the cards. Every move leaves here as an absolute position.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { announce } from "../../ui/announce.js";
import { followPress } from "../../ui/drag.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { quarter } from "./cards.js";

/** @typedef {import("./cards.js").Position} Position */

/**
 * @typedef {object} Hands
 * @property {readonly Position[]} positions
 * @property {(card: number) => boolean} isLocked
 * @property {(card: number, to: Position) => void} [onMove] Without it, nothing can be handled.
 * @property {(card: number | null) => void} [onHold]
 */

/** @param {HTMLElement | null} target */
const slotOf = (target) => (target?.dataset.drop?.match(/^\d$/) ? Number(target.dataset.drop) : null);

/** @param {Hands} hands */
export function useHandling({ positions, isLocked, onMove, onHold }) {
  // A card that has just been placed or turned on the board is `settled`: it stays in hand, to be
  // turned, but a tap on its neighbour then picks that one up and does not swap the two.
  const [hand, setHand] = useState(/** @type {{card: number, settled: boolean} | null} */ (null));
  const [over, setOver] = useState(/** @type {number | null} */ (null));
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const held = hand && onMove && !isLocked(hand.card) ? hand.card : null;

  useChange(dragged ?? held, () => onHold?.(dragged ?? held));
  useEffect(() => setHand(null), [Boolean(onMove)]);

  /** @type {(card: number, slot: number | null) => void} */
  function place(card, slot) {
    const blocked = slot !== null && positions.some((other, index) => other.slot === slot && isLocked(index));
    if (blocked || slot === positions[card].slot) return;
    onMove?.(card, { slot, rotation: positions[card].rotation });
    setHand(slot === null ? null : { card, settled: true });
  }

  /** @type {(card: number, turns: number) => void} */
  function turn(card, turns) {
    const { slot, rotation } = positions[card];
    onMove?.(card, { slot, rotation: quarter(rotation + turns) });
    setHand({ card, settled: slot !== null });
  }

  /** @param {number} card */
  function pick(card) {
    setHand({ card, settled: false });
    play("pick");
    announce(t("clover.picked"));
  }

  /** @param {number} card */
  function meaningOfTap(card) {
    if (held === null || isLocked(card)) return undefined;
    if (card === held) return "turn";
    return positions[card].slot !== null && !hand?.settled ? "swap" : undefined;
  }

  // Not drawn during a drag, though one that turns out to be a skid still counts as a tap.
  const offer = (/** @type {number} */ card) => (dragged === null ? meaningOfTap(card) : undefined);

  /** @param {number} card */
  function tap(card) {
    if (meaningOfTap(card) === "turn") turn(card, 1);
    else if (held !== null && meaningOfTap(card) === "swap") place(held, positions[card].slot);
    else pick(card);
  }

  /** @type {(card: number, event: KeyboardEvent) => void} */
  function press(card, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[1-4]$/.test(event.key)) place(card, Number(event.key) - 1);
    else if (["0", "Delete", "Backspace"].includes(event.key)) place(card, null);
    else if (event.key === "ArrowRight") turn(card, 1);
    else if (event.key === "ArrowLeft") turn(card, -1);
    else if (event.key === "Escape" && held !== null) setHand(null);
    else return;
    event.preventDefault();
  }

  // A drag outlasts the drawing in which it began.
  const latestPlace = useRef(place);
  latestPlace.current = place;

  /** @type {(card: number, event: PointerEvent) => void} */
  function drag(card, event) {
    followPress(event, {
      onStart: () => setDragged(card),
      onOver: (target) => setOver(slotOf(target)),
      onDrop: (target) => latestPlace.current(card, slotOf(target)),
      onEnd: () => {
        setDragged(null);
        setOver(null);
      },
    });
  }

  return { held, over, dragged, offer, place, tap, press, drag, letGo: () => setHand(null) };
}
