// A game in a minute, on its real board: as a page of its own, or as a sheet over a room.

import { CLOVER_PAGES } from "../../games/clover/lesson.js";
import { FIELD_PAGES } from "../../games/field/lesson.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Page } from "../../ui/page.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { noteKnown } from "./experience.js";

/** @typedef {{game: string, onDone: () => void}} LessonProps */

/** @param {string} game */
const titleOf = (game) => t("home.learn", { game: t(`page.${game}`) });

/** @param {LessonProps} props */
function Lesson({ game, onDone }) {
  const [at, onGo] = useState(0);
  const pages = game === "clover" ? CLOVER_PAGES : FIELD_PAGES;
  useEffect(() => noteKnown(game), []);
  return h(pages[at], { steps: { at, count: pages.length, onGo, done: t("learn.finish"), onDone } });
}

/** @param {LessonProps} props */
export function LessonScreen({ game, onDone }) {
  return h(
    Page,
    { title: titleOf(game), width: "wide" },
    h(
      "div",
      { class: "panel stack lesson-page" },
      h(
        "div",
        { class: "dialog-head" },
        h("h1", null, titleOf(game)),
        h(Button, { kind: "quiet", icon: "close", label: t("learn.skip"), onClick: onDone }),
      ),
      h(Lesson, { game, onDone }),
    ),
  );
}

/** @param {LessonProps} props */
export function LessonSheet({ game, onDone }) {
  return h(Dialog, { title: titleOf(game), onClose: onDone }, h(Lesson, { game, onDone }));
}
