// The four-leaf board and its loose cards. It draws what it is given and knows nothing of rooms,
// so the game, the lesson and the debrief all use it.

import { t } from "../../lib/text.js";
import { classes } from "../../ui/classes.js";
import { holdPageStill } from "../../ui/drag.js";
import { useWidth } from "../../ui/measure.js";
import { Label, Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { Card } from "./card.js";
import { FOUR, arrangementOf, quarter } from "./cards.js";
import { describeFacing, describePlace, describeSide } from "./describe.js";
import { useFlight } from "./flight.js";
import { useHandling } from "./handling.js";
import { useKeyboardPath } from "./keyboard.js";
import { Slot } from "./slot.js";

const LEAF = "M50 50 17 19C9 9 19 .4 32 .4c8 0 14.5 .8 18 3.2C53.5 1.2 60 .4 68 .4 81 .4 91 9 83 19z";

/**
 * @typedef {object} BoardOptions
 * @property {readonly (import("./card.js").Mark | undefined)[]} [marks] By card. A locked one cannot be moved.
 * @property {readonly import("../../ui/avatar.js").Face[][]} [holders] By card, the others who have a hand on it.
 * @property {boolean} [compact] Leaves no gaps among the loose cards, where none will be moved.
 * @property {number} [facing] Clockwise quarter turns of the drawing. No move ever depends on it.
 * @property {number} [spotlit] The card that all eyes are on.
 * @property {number} [lit] The side to pick out.
 * @property {(facing: number) => void} [onFace] Lets a tap on a leaf bring it to the top.
 * @property {import("./handling.js").Hands["onMove"]} [onMove] Lets the cards be handled.
 * @property {import("./handling.js").Hands["onHold"]} [onHold]
 * @property {import("preact").ComponentChildren} [children] Small buttons for the board's corners.
 */

/** @param {import("./describe.js").Scene & BoardOptions} props */
export function CloverBoard(props) {
  const { cards, clues, positions, marks = [], holders = [], compact, facing = 0, lit } = props;
  const { onMove, onHold, onFace, children } = props;
  const isLocked = (/** @type {number} */ card) => marks[card] === "locked";
  const hands = useHandling({ cards, positions, facing, isLocked, onMove, onHold });
  const { held, word } = hands;
  const keyword = held !== null && word !== null ? cards[held][word] : null;
  const root = useFlight(facing);
  const keyboard = useKeyboardPath(root, hands);
  useWidth(root);

  /** @param {number} card */
  function drawCard(card) {
    const free = onMove && !isLocked(card);
    const picked = card === held ? word : null;
    const offer = hands.offer(card);
    /** @type {import("./card.js").CardProps["controls"]} */
    const controls = {
      "aria-description": t(`clover.tap_to_${picked === null ? (offer ?? "pick") : "send"}`),
      onClick: (event) => (picked !== null && !event.detail ? keyboard.toPlaces() : hands.tap(card, event)),
      onKeyDown: (event) => hands.press(card, event),
      onPointerDown: (event) => hands.drag(card, event),
      // In lower case, since Preact cannot tell the event's name on a laptop with a touch screen.
      ontouchmove: holdPageStill,
    };
    // A screen reader cannot aim at a part of a card, so each keyword has a button for it alone.
    const keywordButtons = cards[card].map((each, by) => {
      const onClick = () => {
        hands.pick(card, by);
        keyboard.toPlaces();
      };
      const label = t("clover.pick_word", { keyword: each });
      return h("button", {
        type: "button",
        class: "visually-hidden",
        tabIndex: -1,
        "aria-label": label,
        onClick,
      });
    });
    return [
      h(Card, {
        key: card,
        card,
        keywords: cards[card],
        position: positions[card],
        facing,
        place: describePlace(props, card),
        mark: marks[card],
        offer,
        picked,
        spotlit: card === props.spotlit,
        holders: holders[card],
        controls: free ? controls : undefined,
      }),
      free && keywordButtons,
    ];
  }

  /** @param {number} side */
  function drawClue(side) {
    const shared = {
      class: classes(`clue edge-${quarter(side + facing)}`, side === lit && "lit"),
      "aria-label": keyword ? describeFacing(props, keyword, null, side) : describeSide(props, side),
    };
    const text = h("span", { class: "clue-text" }, h(Word, { text: clues[side] ?? "" }));
    /** @param {MouseEvent} event */
    const onClick = (event) => (keyword ? hands.tapClue(side, event) : onFace?.(quarter(-side)));
    return onFace || keyword
      ? h("button", { ...shared, type: "button", onClick }, text)
      : h("div", { ...shared, role: "img" }, text);
  }

  const slots = arrangementOf(positions).map((placement, slot) =>
    h(Slot, { scene: props, slot, facing, hands }, placement && drawCard(placement[0])),
  );

  // Each card keeps its own place among the loose ones, so that nothing shifts under a finger.
  const homes = positions.flatMap(({ slot }, card) => {
    if (slot === null) return h("div", { class: "home", key: card }, drawCard(card));
    const onClick = () => hands.place(card, null);
    const back =
      card === held &&
      h(
        "button",
        { type: "button", class: "target", "aria-label": t("clover.take_off"), onClick },
        h(Label, { text: t("clover.take_off") }),
      );
    return compact || cards.length === FOUR.length ? [] : h("div", { class: "home", key: card }, back);
  });

  /** @param {MouseEvent} event */
  function letGoOnGround(event) {
    const idle = event.target instanceof Element && !event.target.closest("button, .slot");
    if (idle) hands.letGo();
  }

  return h(
    "div",
    {
      class: `clover-table of-${homes.length}`,
      ref: root,
      "data-elastic": "",
      "data-repeatable": "clover-board",
      onClick: letGoOnGround,
      ...keyboard.listeners,
    },
    h(
      "div",
      {
        class: classes(
          "clover-frame",
          hands.dragged !== null && positions[hands.dragged].slot !== null && "dragging",
        ),
      },
      h(
        "div",
        { class: "clover-board", role: "group", "aria-label": t("clover.board") },
        h(Leaves, { facing, lit }),
        FOUR.map(drawClue),
        h("div", { class: "square" }, slots),
      ),
      children && h("div", { class: "board-corners" }, children),
    ),
    homes.length > 0 &&
      h("div", { class: "tray", role: "group", "aria-label": t("clover.loose_cards") }, homes),
  );
}

/** @param {{facing: number, lit?: number}} props */
function Leaves({ facing, lit }) {
  return h(
    "svg",
    { class: "leaves", viewBox: "0 0 100 100", "aria-hidden": true },
    FOUR.map((side) =>
      h("path", {
        class: classes(side % 2 === 1 && "shaded", side === lit && "lit"),
        d: LEAF,
        transform: `rotate(${(side + facing) * 90} 50 50)`,
      }),
    ),
  );
}
