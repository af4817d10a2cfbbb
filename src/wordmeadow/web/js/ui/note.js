import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";

const ICONS = /** @type {const} */ ({ info: "info", good: "check", warning: "warning", bad: "close" });

/**
 * A short remark whose tone is told by an icon as well as a colour.
 * @param {{tone?: keyof typeof ICONS, children?: import("preact").ComponentChildren}} props
 */
export function Note({ tone = "info", children }) {
  return h("div", { class: `note ${tone}` }, h(Icon, { name: ICONS[tone] }), h("div", null, children));
}
