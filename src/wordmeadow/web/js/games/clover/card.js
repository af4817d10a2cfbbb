import { briefList, sentences, t } from "../../lib/text.js";
import { Holders } from "../../play/holders.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { quarter, sidesOf, turned } from "./cards.js";

/** @typedef {"right" | "wrong" | "locked" | "repeat" | "decoy"} Mark */

/** @type {Record<Exclude<Mark, "decoy"> | "turn" | "swap", import("../../ui/icon.js").IconName>} */
const HUBS = {
  right: "check",
  wrong: "close",
  locked: "lock",
  repeat: "warning",
  turn: "turnRight",
  swap: "shuffle",
};

/**
 * @typedef {object} CardProps
 * @property {number} card
 * @property {import("./cards.js").Card} keywords
 * @property {import("./cards.js").Position} position
 * @property {number} facing
 * @property {string} place Where it lies, in words.
 * @property {Mark} [mark]
 * @property {boolean} [spotlit]
 * @property {"turn" | "swap"} [offer] What a tap would do, other than pick it up.
 * @property {number | null} [picked] The keyword that it is held by.
 * @property {import("../../ui/avatar.js").Face[]} [holders] Those who have a hand on it.
 * @property {import("preact").JSX.HTMLAttributes<HTMLButtonElement> & {ontouchmove: (event: TouchEvent) => void}} [controls] Makes it a button.
 */

/**
 * A square card, drawn as it lies, so that no keyword is ever upside down.
 * @param {CardProps} props
 */
export function Card(props) {
  const {
    card,
    keywords,
    position,
    facing,
    place,
    mark,
    offer,
    picked = null,
    holders = [],
    controls,
  } = props;
  const { slot, rotation } = position;
  const outer = slot === null ? null : sidesOf(quarter(slot + facing));
  const hub = offer ?? mark;
  const remarks = [
    mark && t(`clover.mark_${mark}`),
    holders.length && t("clover.held_by", { names: holders.map(({ name }) => name) }),
  ];
  const drawn = turned(keywords, rotation + facing);
  const pickedEdge = picked === null ? null : quarter(picked + rotation + facing);
  const shared = {
    class: classes(
      "card",
      mark,
      offer === "turn" && "selected",
      holders.length > 0 && "held",
      props.spotlit && "spotlit",
    ),
    // The name begins with what is printed on the card, so that voice control can find it.
    "aria-label": sentences(t("clover.card_words", { keywords: briefList(drawn) }), place, ...remarks),
    "data-card": card,
    "data-slot": slot ?? "loose",
    "data-turns": quarter(rotation + facing),
  };
  const face = [
    drawn.map((keyword, edge) =>
      h(
        "span",
        {
          class: classes(
            `edge edge-${edge}`,
            outer && !outer.includes(edge) && "inner",
            edge === pickedEdge && "picked",
          ),
        },
        h(Word, { text: keyword }),
        " ",
      ),
    ),
    h(
      "span",
      { class: classes("hub", hub) },
      hub === "decoy" ? t("clover.decoy") : hub && h(Icon, { name: HUBS[hub] }),
    ),
    h(Holders, { people: holders }),
  ];
  return controls
    ? h("button", { ...shared, ...controls, type: "button" }, face)
    : h("div", { ...shared, role: "img" }, face);
}
