import { Avatar } from "../ui/avatar.js";
import { classes } from "../ui/classes.js";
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
    {
      class: classes("holders", people.length > 1 && "several"),
      "data-more": more > 0 ? `+${more}` : undefined,
    },
    people.slice(0, MOST_SHOWN).map((face) => h(Avatar, { ...face, key: face.name })),
  );
}
