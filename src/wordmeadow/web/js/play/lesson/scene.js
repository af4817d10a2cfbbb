// What the pages of every lesson are made of.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { announce } from "../../ui/announce.js";
import { Button } from "../../ui/button.js";
import { Note } from "../../ui/note.js";
import { Spread, Stepper } from "../../ui/stepper.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {{steps: Parameters<typeof Stepper>[0]}} PageProps */
/** @typedef {{text: string, tone?: "info" | "good" | "warning"}} Remark */

/**
 * A lesson that steps through `pages`.
 * @param {import("preact").FunctionComponent<PageProps>[]} pages
 */
export function lessonOf(pages) {
  return (/** @type {{onDone: () => void}} */ { onDone }) => {
    const [at, onGo] = useState(0);
    return h(pages[at], { steps: { at, count: pages.length, onGo, done: t("learn.finish"), onDone } });
  };
}

/**
 * A page with something to try, and the coach's remark on how it is going. Nobody is made to finish it.
 * @param {PageProps & {title: string, text?: string, board: Children, remark?: Remark, solved: boolean,
 *   children?: Children}} props
 */
export function Scene({ steps, title, text, board, remark, solved, children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const said = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  useEffect(() => void (text && announce(text)), []);
  useEffect(() => void (remark && announce(remark.text)), [remark?.text]);
  // On a short screen, the verdict on a try would come out of sight.
  useEffect(
    () => void (remark?.tone && remark.tone !== "info" && said.current?.scrollIntoView({ block: "nearest" })),
    [remark?.text],
  );
  useEffect(() => void (solved && remark && play("right")), [solved]);

  const head = [h("h2", { ref: heading, tabIndex: -1 }, title), text && h("p", null, text)];
  const coach = h(
    "div",
    { class: "coach", ref: said },
    remark && h(Note, { key: remark.text, tone: remark.tone }, remark.text),
  );
  return h(
    Fragment,
    null,
    h(Spread, { class: "lesson", head, board }, children, text && coach),
    h(Stepper, { ...steps, urged: solved }),
  );
}

/**
 * A lesson names its cards and clues in English, and each language has words of its own for those names.
 * @param {string} lesson
 * @returns {(name: string) => string}
 */
export const examplesOf = (lesson) => (name) => t(`examples.${lesson}_${name}`);

/**
 * Clues to try, by their names.
 * @param {{clues: string[], wordOf: (name: string) => string, suffix?: string, tried: string,
 *   onTry: (clue: string) => void}} props
 */
export function Choices({ clues, wordOf, suffix = "", tried, onTry }) {
  return h(
    "div",
    { class: "choices" },
    clues.map((clue) =>
      h(Button, { pressed: clue === tried, onClick: () => onTry(clue) }, wordOf(clue) + suffix),
    ),
  );
}

/** @type {(tried: string, best: string) => Remark | undefined} */
export const remarkOn = (tried, best) =>
  tried ? { text: t(`learn.after_${tried}`), tone: tried === best ? "good" : "warning" } : undefined;

/**
 * The last page: what to take to the table.
 * @param {PageProps & {game: string, tips: {picture: Children, text: string}[]}} props
 */
export function LastPage({ steps, game, tips }) {
  const board = h("img", { class: "walk-art", src: `static/art/${game}.svg`, alt: "" });
  return h(
    Scene,
    { steps, title: t("learn.ready"), board, solved: true },
    h(
      "ul",
      { class: "tips plain-list stack" },
      tips.map(({ picture, text }) => h("li", null, picture, text)),
    ),
  );
}
