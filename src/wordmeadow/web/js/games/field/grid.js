// The field of word cards. It draws what it is given and knows nothing of rooms,
// so the game, the lesson and the debrief all use it.

import { sentences, t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";
import { Plot, Plots } from "./plot.js";
import { RoleShape, roleName } from "./role.js";

/** @typedef {import("./role.js").Role} Role */

/**
 * @typedef {object} GridProps
 * @property {readonly string[]} words By rows: 9 or 25.
 * @property {readonly (Role | null)[]} revealed
 * @property {readonly Role[] | null} [roles] The key, drawn on the cards that are still hidden.
 * @property {boolean} [over] The key is no secret any more, so the revealed cards keep their colours.
 * @property {readonly number[]} [chosen] The cards that this player has picked out.
 * @property {readonly import("../../ui/avatar.js").Face[][]} [pointers] By card, those who point at it.
 * @property {(card: number) => void} [onPick] Makes the hidden cards buttons.
 */

/** @type {(grid: GridProps, card: number) => string} */
export function describeCard({ words, revealed, roles, pointers }, card) {
  const role = revealed[card] ?? roles?.[card];
  const names = pointers?.[card]?.map(({ name }) => name) ?? [];
  const state = revealed[card] ? "revealed" : role ? "keyed" : "hidden";
  const sentence = t(`field.card_${state}`, {
    number: card + 1,
    word: words[card],
    role: role && roleName(role),
  });
  return sentences(sentence, names.length > 0 && t("field.pointed_at", { names }));
}

/** @param {GridProps} props */
export function FieldGrid(props) {
  const { words, revealed, roles, over, chosen = [], pointers = [], onPick } = props;
  const cards = words.map((word, card) => {
    const role = revealed[card] ?? roles?.[card];
    return h(
      Plot,
      {
        card,
        word,
        description: describeCard(props, card),
        role,
        label: role && t(`field.label_${role}`),
        revealed: Boolean(revealed[card]),
        chosen: chosen.includes(card),
        pointers: pointers[card],
        onPick,
      },
      role && h(RoleShape, { role }),
    );
  });
  return h(Plots, { size: Math.sqrt(words.length), keyed: Boolean(roles) && !over }, cards);
}
