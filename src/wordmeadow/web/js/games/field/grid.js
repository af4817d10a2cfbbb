// The field of word cards. It draws what it is given and knows nothing of rooms,
// so the game, the lesson and the debrief all use it.

import { t } from "../../lib/text.js";
import { Avatar } from "../../ui/avatar.js";
import { classes } from "../../ui/classes.js";
import { Word } from "../../ui/word.js";
import { h } from "../../vendor/preact.js";
import { RoleShape, roleName } from "./role.js";

/** @typedef {import("./role.js").Role} Role */

/**
 * @typedef {object} GridProps
 * @property {readonly string[]} words By rows: 9 or 25.
 * @property {readonly (Role | null)[]} revealed
 * @property {readonly Role[] | null} [roles] The key, drawn on the cards that are still hidden.
 * @property {readonly number[]} [chosen] The cards that this player has picked out.
 * @property {readonly string[][]} [pointers] By card, the names of those who point at it.
 * @property {(card: number) => void} [onPick] Makes the hidden cards buttons.
 */

/** @type {(grid: GridProps, card: number) => string} */
export function describeCard({ words, revealed, roles, pointers }, card) {
  const role = revealed[card] ?? roles?.[card];
  const names = pointers?.[card] ?? [];
  const state = revealed[card] ? "revealed" : role ? "keyed" : "hidden";
  const sentence = t(`field.card_${state}`, {
    number: card + 1,
    word: words[card],
    role: role && roleName(role),
  });
  return names.length ? `${sentence} ${t("field.pointed_at", { names })}` : sentence;
}

/** @param {GridProps} props */
export function FieldGrid(props) {
  const { words, revealed, roles, chosen = [], pointers = [], onPick } = props;
  const size = Math.sqrt(words.length);

  const cards = words.map((word, card) => {
    const role = revealed[card] ?? roles?.[card];
    const face = [
      h("span", { class: "plot-number" }, card + 1),
      " ",
      h("span", { class: "plot-word" }, h(Word, { text: word })),
      role &&
        h("span", { class: "plot-role", "data-label": t(`field.label_${role}`) }, h(RoleShape, { role })),
      h(
        "span",
        { class: "holders" },
        pointers[card]?.slice(0, 3).map((name) => h(Avatar, { name })),
      ),
    ];
    const shared = {
      class: classes(
        "plot",
        role && `role-${role}`,
        revealed[card] && "revealed",
        chosen.includes(card) && "chosen",
      ),
      "aria-label": describeCard(props, card),
      "data-card": card,
    };
    if (!onPick) return h("div", { ...shared, role: "img" }, face);
    // A revealed card stays a button, so that the arrow keys can cross it.
    const state = revealed[card] ? { "aria-disabled": true } : { "aria-pressed": chosen.includes(card) };
    const onClick = () => revealed[card] || onPick(card);
    return h("button", { ...shared, ...state, type: "button", onClick }, face);
  });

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
      class: `field-grid size-${size}`,
      role: "group",
      "data-repeatable": "field-grid",
      "aria-label": t("field.grid"),
      onKeyDown,
    },
    cards,
  );
}
