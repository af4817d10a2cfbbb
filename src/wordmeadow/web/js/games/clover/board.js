// The four-leaf board and its loose cards. It draws what it is given and knows nothing of rooms,
// so the game, the lesson and the debrief all use it.

import { t } from "../../lib/text.js";
import { classes } from "../../ui/classes.js";
import { Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { Card } from "./card.js";
import { FOUR, arrangementOf, quarter } from "./cards.js";
import { describePlace, describeSide, describeSlot } from "./describe.js";
import { useFlight } from "./flight.js";
import { useHandling } from "./handling.js";

const LEAF = "M50 50 17 19C9 9 19 .4 32 .4c8 0 14.5 .8 18 3.2C53.5 1.2 60 .4 68 .4 81 .4 91 9 83 19z";

/**
 * @typedef {object} BoardOptions
 * @property {readonly (import("./card.js").Mark | undefined)[]} [marks] By card. A locked one cannot be moved.
 * @property {readonly string[][]} [holders] By card, the names of others who have a hand on it.
 * @property {boolean} [compact] Leaves no gaps among the loose cards, where none will be moved.
 * @property {number} [facing] Clockwise quarter turns of the drawing. No move ever depends on it.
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
  const hands = useHandling({ positions, isLocked, onMove, onHold });
  const { held } = hands;
  const root = useFlight(facing);

  /** @param {number} card */
  function drawCard(card) {
    const offer = hands.offer(card);
    /** @type {import("./card.js").CardProps["controls"]} */
    const controls = {
      "aria-description": t(`clover.tap_to_${offer ?? "pick"}`),
      onClick: () => hands.tap(card),
      onKeyDown: (event) => hands.press(card, event),
      onPointerDown: (event) => hands.drag(card, event),
    };
    return h(Card, {
      key: card,
      card,
      keywords: cards[card],
      position: positions[card],
      facing,
      place: describePlace(props, card),
      mark: marks[card],
      offer,
      holders: holders[card],
      controls: onMove && !isLocked(card) ? controls : undefined,
    });
  }

  /** @type {(slot: number | null, label: string, text: string | number) => import("preact").VNode<any>} */
  function drawTarget(slot, label, text) {
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      if (held === null) return;
      // This button is about to go; the focus follows the card.
      if (!event.detail)
        root.current?.querySelector(/** @type {"button"} */ (`[data-card="${held}"]`))?.focus();
      hands.place(held, slot);
    };
    return h("button", { type: "button", class: "target", "aria-label": label, onClick }, text);
  }

  /** @param {number} side */
  function drawClue(side) {
    const shared = {
      class: classes(`clue edge-${quarter(side + facing)}`, side === lit && "lit"),
      "aria-label": describeSide(props, side),
    };
    const word = h(Word, { text: clues[side] ?? "" });
    return onFace
      ? h("button", { ...shared, type: "button", onClick: () => onFace(quarter(-side)) }, word)
      : h("div", { ...shared, role: "img" }, word);
  }

  const slots = arrangementOf(positions).map((placement, slot) => {
    const aimed = slot === hands.over;
    const empty =
      held === null
        ? h("span", { class: "slot-number", "aria-hidden": true }, slot + 1)
        : drawTarget(slot, t("clover.put_in", { slot: describeSlot(props, slot) }), slot + 1);
    return h(
      "div",
      { class: classes(`slot corner-${quarter(slot + facing)}`, aimed && "aimed"), "data-drop": slot },
      placement ? drawCard(placement[0]) : empty,
    );
  });

  // Each card keeps its own place among the loose ones, so that nothing shifts under a finger.
  const homes = positions.map(({ slot }, card) => {
    if (slot === null) return h("div", { class: "home" }, drawCard(card));
    const back = card === held && drawTarget(null, t("clover.take_off"), t("clover.take_off"));
    return !compact && h("div", { class: "home" }, back);
  });

  return h(
    "div",
    {
      class: "clover-table",
      "data-repeatable": "clover-board",
      ref: root,
      onClick: (event) => event.target instanceof Element && !event.target.closest("button") && hands.letGo(),
    },
    h(
      "div",
      { class: "clover-frame" },
      h(
        "div",
        { class: "clover-board", role: "group", "aria-label": t("clover.board") },
        h(Leaves, { facing, lit }),
        FOUR.map(drawClue),
        h("div", { class: "square" }, slots),
      ),
      children && h("div", { class: "board-corners" }, children),
    ),
    positions.some(({ slot }) => slot === null) &&
      h(
        "div",
        { class: `tray of-${cards.length}`, role: "group", "aria-label": t("clover.loose_cards") },
        homes,
      ),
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
