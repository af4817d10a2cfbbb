// Word cards in rows, for any game that is played on a field.

import { t } from "../../lib/text.js";
import { Holders } from "../../play/holders.js";
import { classes } from "../../ui/classes.js";
import { useWidth } from "../../ui/measure.js";
import { Word } from "../../ui/word.js";
import { useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * The ground that the cards lie on. Arrow keys move among them.
 * @param {{size: number, keyed?: boolean, children?: Children}} props `keyed` while it shows a secret key,
 *   on which the cards still in play stand out and the spent ones fade.
 */
export function Plots({ size, keyed, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useWidth(element);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
    event.preventDefault();
  }

  return h(
    "div",
    {
      class: classes(`field-grid size-${size}`, keyed && "keyed"),
      ref: element,
      role: "group",
      "aria-label": t("field.grid"),
      "data-elastic": "",
      "data-repeatable": "field-grid",
      onKeyDown,
    },
    children,
  );
}

/**
 * @typedef {object} PlotProps
 * @property {number} card
 * @property {string} word
 * @property {string} description The whole card in words, for a screen reader.
 * @property {string | null} [role] Colours it, by the class `role-…`.
 * @property {string} [label] The role in a word.
 * @property {Children} [children] The role's shape, and any other marks.
 * @property {boolean} [revealed]
 * @property {boolean} [closed] It is still in play, but not for this viewer.
 * @property {Children} [foot] A strip along its bottom edge.
 * @property {boolean} [chosen]
 * @property {readonly import("../../ui/avatar.js").Face[]} [pointers]
 * @property {(card: number) => void} [onPick] Makes it a button.
 */

/** @param {PlotProps} props */
export function Plot(props) {
  const { card, word, description, role, label, children, revealed, closed, foot, chosen, pointers, onPick } =
    props;
  const face = [
    h("span", { class: "plot-number" }, card + 1),
    " ",
    h("span", { class: "plot-word" }, h(Word, { text: word })),
    children && h("span", { class: "plot-role", "data-label": label }, children),
    foot,
    h(Holders, { people: pointers }),
  ];
  const shared = {
    class: classes(
      "plot",
      role && `role-${role}`,
      revealed && "revealed",
      closed && "closed",
      Boolean(foot) && "footed",
      chosen && "chosen",
    ),
    "aria-label": description,
    "data-card": card,
    style: { "--order": card },
  };
  if (!onPick) return h("div", { ...shared, role: "img" }, face);
  // A revealed card stays a button, so that the arrow keys can cross it.
  const inert = revealed || closed;
  const state = inert ? { "aria-disabled": true } : { "aria-pressed": Boolean(chosen) };
  return h("button", { ...shared, ...state, type: "button", onClick: () => inert || onPick(card) }, face);
}
