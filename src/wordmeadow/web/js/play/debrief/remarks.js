// The debrief's small print: rules and the judge's marks.

import { t } from "../../lib/text.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/**
 * Something that happened (the children), and the rule that decided it, in words (B4).
 * @param {{rule: string, repeated?: boolean, children?: import("preact").ComponentChildren}} props
 *   `rule` is a key of the catalogue's rules, such as `F9_stop`, and starts with the rule's number.
 */
export function Ruled({ rule, repeated, children }) {
  return h(
    "li",
    { class: "ruled" },
    children && h("p", null, children),
    !repeated &&
      h(
        "p",
        { class: "hint" },
        t(`rules.${rule}`),
        " ",
        h("span", { class: "rule-number" }, t("rules.number", { number: rule.split("_")[0] })),
      ),
  );
}

/**
 * A rule that decided several things in a row is given once, under the last of them.
 * @param {{children?: import("preact").ComponentChildren}} props
 */
export function Events({ children }) {
  const events = /** @type {import("preact").VNode<{rule: string}>[]} */ ([children].flat(2).filter(Boolean));
  return h(
    "ol",
    { class: "events plain-list" },
    events.map((event, at) =>
      event.props.rule && event.props.rule === events[at + 1]?.props.rule
        ? h(Ruled, { ...event.props, repeated: true })
        : event,
    ),
  );
}

/** @param {string | null | undefined} verdict */
export const isFlagged = (verdict) => verdict === "doubtful" || verdict === "illegal";

/**
 * The mark on a clue that its writer kept despite the judge (B3).
 * @param {{verdict?: string | null}} props
 */
export const Flag = ({ verdict }) =>
  isFlagged(verdict)
    ? h("span", { class: "flag" }, h(Icon, { name: "warning" }), " ", t(`history.${verdict}`))
    : null;
