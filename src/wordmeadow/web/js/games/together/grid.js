// The field, with what each side has found and tried. It draws what it is given and knows nothing of rooms,
// so the game, the lesson, the debrief and the companion all use it.

import { sentences, t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";
import { Plot, Plots } from "../field/plot.js";
import { other, TEAMS } from "../field/turns.js";
import { roleName, RoleShape, RoleTag } from "./role.js";
import { isFound, isOpen } from "./sides.js";

/** @typedef {import("./sides.js").Role} Role */
/** @typedef {import("./sides.js").Side} Side */

/**
 * @typedef {object} GridProps
 * @property {readonly string[]} words By rows.
 * @property {import("./sides.js").Guessed} guessed
 * @property {Side} [me] The viewer's side, which the marks then call "you".
 * @property {{side: Side, roles: readonly Role[]} | null} [sideKey] One key, drawn on the cards still in play.
 * @property {Record<string, readonly Role[]> | null} [keys] Both, once they are no secret.
 * @property {Side} [guessing] The side that the viewer guesses for. Its own key is then drawn only faintly,
 *   since it does not decide these guesses (F21).
 * @property {readonly number[]} [chosen]
 * @property {readonly import("../../ui/avatar.js").Face[][]} [pointers]
 * @property {(card: number) => void} [onPick] Makes the cards buttons.
 */

/**
 * What has come of a card: its role once it is out of play, and else the one side that has tried it.
 * @type {(guessed: GridProps["guessed"], card: number) => {spent?: Role, tried?: Side}}
 */
function stateOf(guessed, card) {
  if (isFound(guessed, card)) return { spent: "target" };
  if (TEAMS.some((side) => guessed[side][card] === "stop")) return { spent: "stop" };
  const tried = TEAMS.filter((side) => guessed[side][card]);
  return tried.length > 1 ? { spent: "neutral" } : { tried: tried[0] };
}

/** @type {(side: Side, me?: Side) => string} */
const who = (side, me) => (!me ? "side" : side === me ? "you" : "them");

/** @type {(grid: GridProps, card: number) => string} */
export function describeCard({ words, guessed, me, sideKey, keys, pointers }, card) {
  const { spent, tried } = stateOf(guessed, card);
  const names = pointers?.[card]?.map(({ name }) => name) ?? [];
  return sentences(
    t("field.card_hidden", { number: card + 1, word: words[card] }),
    spent && t(`together.card_${spent}`),
    tried && t(`together.card_tried_${who(tried, me)}`, { side: tried, other: other(tried) }),
    keys && t("together.card_keys", { A: roleName(keys.A[card]), B: roleName(keys.B[card]) }),
    sideKey &&
      !spent &&
      t(me ? "together.card_own_key" : "together.card_key", {
        side: sideKey.side,
        role: roleName(sideKey.roles[card]),
      }),
    names.length > 0 && t("field.pointed_at", { names }),
  );
}

/**
 * A card's colour, and the marks in its corner.
 * @type {(grid: GridProps, card: number) => {role?: Role, marks?: import("preact").ComponentChildren}}
 */
function faceOf({ guessed, sideKey, keys, guessing }, card) {
  const { spent } = stateOf(guessed, card);
  if (keys) {
    const marked = TEAMS.filter((side) => keys[side][card] !== "neutral");
    const missed = marked.some((side) => keys[side][card] === "target");
    const marks = marked.map((side) => h(RoleTag, { role: keys[side][card] }, side));
    return { role: spent ?? (missed ? "target" : undefined), marks };
  }
  if (spent) return { role: spent, marks: h(RoleShape, { role: spent }) };
  const role = sideKey?.roles[card];
  if (!role || role === "neutral") return {};
  return guessing
    ? { marks: h("span", { class: "plot-hint" }, h(RoleTag, { role }, "")) }
    : { role, marks: h(RoleShape, { role }) };
}

/** @param {GridProps} props */
export function TogetherGrid(props) {
  const { words, guessed, me, sideKey, guessing, chosen = [], pointers = [], onPick } = props;
  // Whose guesses the viewer has in mind: their own, or those that their key is for.
  const guesser = guessing ?? (sideKey && other(sideKey.side));
  const cards = words.map((word, card) => {
    const { spent, tried } = stateOf(guessed, card);
    const { role, marks } = faceOf(props, card);
    const note = tried && t(`together.tried_${who(tried, me)}`, { side: tried });
    return h(
      Plot,
      {
        card,
        word,
        description: describeCard(props, card),
        role,
        revealed: Boolean(spent),
        closed: Boolean(tried && guesser && !isOpen(guessed, guesser, card)),
        foot: tried && h("span", { class: `plot-tried role-${tried}`, "data-label": note }),
        chosen: chosen.includes(card),
        pointers: pointers[card],
        onPick,
      },
      marks,
    );
  });
  return h(Plots, { size: Math.sqrt(words.length), keyed: Boolean(sideKey) }, cards);
}
