import { h } from "../vendor/preact.js";
import { PICTURES } from "./avatar-pictures.js";
import { classes } from "./classes.js";
import { Icon } from "./icon.js";

/**
 * @typedef {object} Face How a person is shown.
 * @property {string} name
 * @property {import("./avatar-pictures.js").AvatarName | null} [avatar] Someone who has left has none.
 * @property {boolean} [computer]
 */

/**
 * A player's picture, or else their initial. It is decoration, since a name is always near.
 * @param {Face} props
 */
export function Avatar({ name, avatar, computer }) {
  const picture = avatar && PICTURES[avatar];
  return h(
    "span",
    {
      class: "avatar",
      "aria-hidden": true,
      "data-avatar": avatar,
      "data-initial": picture ? undefined : [...name][0],
      style: picture ? { "--ground-colour": picture.ground, color: picture.ink } : undefined,
    },
    picture &&
      h(
        "svg",
        { class: "avatar-picture", viewBox: "0 0 24 24" },
        picture.shapes.map((d) => h("path", { d })),
        picture.holes.map((d) => h("path", { d, class: "hole" })),
      ),
    computer && h(Icon, { name: "computer" }),
  );
}

/**
 * A player's avatar and name, with an optional word or icon on how they stand.
 * @param {Face & {tone?: "good" | "faint", note?: string, icon?: import("./icon.js").IconName}} props
 *   `note` labels the icon when there is one.
 */
export function NameChip({ name, avatar, computer, tone, note, icon }) {
  return h(
    "span",
    { class: classes("chip", tone) },
    h(Avatar, { name, avatar, computer }),
    h("bdi", null, name),
    icon ? h(Icon, { name: icon, label: note }) : note && h("span", { class: "chip-note" }, note),
  );
}
