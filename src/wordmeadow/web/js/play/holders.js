import { Avatar } from "../ui/avatar.js";
import { h } from "../vendor/preact.js";

const MOST_SHOWN = 3;

/**
 * On the corner of a card, the avatars of those who hold it or point at it.
 * @param {{people?: readonly import("../ui/avatar.js").Face[]}} props
 */
export function Holders({ people = [] }) {
  const more = people.length - MOST_SHOWN;
  return h(
    "span",
    { class: "holders", "data-more": more > 0 ? `+${more}` : undefined },
    people.slice(0, MOST_SHOWN).map((face) => h(Avatar, { ...face, key: face.name })),
  );
}
