// Going through something a page at a time, as a lesson and a debrief do. Its styles are in walk.css.

import { t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { Button } from "./button.js";
import { classes } from "./classes.js";

/** @typedef {import("preact").ComponentChildren} Children */

const MOST_DOTS = 7;

/**
 * One page: a board, with its heading above and its remarks below, or on a wide screen, beside it.
 * @param {{head: Children, board: Children, class?: string, children?: Children}} props
 */
export function Spread({ head, board, children, class: className }) {
  return h(
    "div",
    { class: classes("walk", className) },
    h("div", { class: "walk-head stack" }, head),
    h("div", { class: "walk-board stack" }, board),
    h("div", { class: "walk-side stack" }, children),
  );
}

/**
 * Back, how far along this is, and on. After the last page comes `onDone`.
 * @param {{at: number, count: number, onGo: (at: number) => void, done: string, onDone: () => void,
 *   urged?: boolean}} props `urged` is false while this page still has something to try.
 */
export function Stepper({ at, count, onGo, done, onDone, urged = true }) {
  const last = at === count - 1;
  const place = t("learn.step", { number: at + 1, of: count });
  const dots = Array.from({ length: count }, (_, index) => h("i", { class: classes(index <= at && "on") }));
  return h(
    "div",
    { class: "stepper" },
    h(Button, {
      icon: "back",
      label: t("page.back"),
      repeatable: "step-back",
      disabled: at === 0,
      onClick: () => onGo(at - 1),
    }),
    count > MOST_DOTS
      ? h("span", { class: "hint" }, place)
      : h("span", { class: "dots", role: "img", "aria-label": place }, dots),
    h(
      Button,
      {
        kind: urged ? "primary" : undefined,
        icon: last ? "check" : "forward",
        repeatable: last ? undefined : "step-on",
        onClick: last ? onDone : () => onGo(at + 1),
      },
      last ? done : t("learn.next"),
    ),
  );
}
