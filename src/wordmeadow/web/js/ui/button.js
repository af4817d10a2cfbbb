import { h } from "../vendor/preact.js";
import { classes } from "./classes.js";
import { Icon } from "./icon.js";

/**
 * @typedef {object} ButtonProps
 * @property {"primary" | "sunny" | "quiet" | "danger"} [kind]
 * @property {"small" | "large"} [size]
 * @property {import("./icon.js").IconName} [icon]
 * @property {string} [label] Its name for a screen reader; a button with only an icon needs one.
 * @property {string} [href] Makes it a link that looks like a button.
 * @property {string} [download]
 * @property {"button" | "submit"} [type]
 * @property {boolean} [pressed] Makes it a toggle.
 * @property {boolean} [disabled]
 * @property {boolean} [autofocus]
 * @property {string} [meaning] What a tap stands for, where the label is no guide. See slips/controls.js.
 * @property {string} [repeatable] A name, for a button that is tapped in quick runs.
 * @property {string} [class]
 * @property {(event: MouseEvent) => unknown} [onClick]
 * @property {import("preact").ComponentChildren} [children]
 */

/**
 * A disabled button stays focusable, so that a keyboard keeps its place when a button's work is done.
 * @param {ButtonProps} props
 */
export function Button(props) {
  const { kind, size, icon, label, href, download, pressed, disabled, autofocus, onClick, children } = props;
  const shared = {
    class: classes("button", kind, size, !children && "icon-only", props.class),
    "aria-label": label,
    "aria-disabled": disabled || undefined,
    title: children ? undefined : label,
    "data-meaning": props.meaning,
    "data-repeatable": props.repeatable,
    autofocus,
    onClick: disabled ? (/** @type {MouseEvent} */ event) => event.preventDefault() : onClick,
  };
  const content = [icon && h(Icon, { name: icon }), children && h("span", null, children)];
  return href
    ? h("a", { ...shared, href, download }, content)
    : h("button", { ...shared, type: props.type ?? "button", "aria-pressed": pressed }, content);
}
