import { h } from "../vendor/preact.js";
import { classes } from "./classes.js";
import { Icon } from "./icon.js";

/** @param {string} name */
function hueOf(name) {
  return [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);
}

/**
 * A player's petal: the start of their name on a colour that follows from it. It is decoration.
 * @param {{name: string, computer?: boolean}} props
 */
export function Avatar({ name, computer }) {
  const initials = /^\p{Script=Latin}{2}/u.exec(name)?.[0] ?? [...name][0];
  return h(
    "span",
    { class: "avatar", "aria-hidden": true, "data-initials": initials, style: { "--hue": hueOf(name) } },
    computer && h(Icon, { name: "computer" }),
  );
}

/**
 * A player's petal and name, with an optional word or icon on how they stand.
 * @param {{name: string, computer?: boolean, tone?: "good" | "faint", note?: string,
 *   icon?: import("./icon.js").IconName}} props `note` labels the icon when there is one.
 */
export function NameChip({ name, computer, tone, note, icon }) {
  return h(
    "span",
    { class: classes("chip", tone) },
    h(Avatar, { name, computer }),
    h("bdi", null, name),
    icon ? h(Icon, { name: icon, label: note }) : note && h("span", { class: "chip-note" }, note),
  );
}
