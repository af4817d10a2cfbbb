// A game in a minute, on its real board: as a page of its own, or as a sheet over a room.

import { kindNamed } from "../../games/kinds.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { NoSuchPage, Page } from "../../ui/page.js";
import { useEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { noteKnown } from "./experience.js";

/** @typedef {{kind: import("../../session/kind.js").Kind, onDone: () => void}} LessonProps */

/** @param {string} game */
const titleOf = (game) => t("home.learn", { game: t(`page.${game}`) });

/** @param {LessonProps} props */
function Lesson({ kind, onDone }) {
  useEffect(() => noteKnown(kind.name), []);
  return h(kind.learn.Lesson, { onDone });
}

/** @param {{game: string, onDone: () => void}} props */
export function LessonScreen({ game, onDone }) {
  const kind = kindNamed(game);
  if (!kind) return h(NoSuchPage, null);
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
      h(Lesson, { kind, onDone }),
    ),
  );
}

/** @param {{kind: LessonProps["kind"], onClose: () => void}} props */
export function LessonSheet({ kind, onClose }) {
  return h(Dialog, { title: titleOf(kind.name), paged: true, onClose }, h(Lesson, { kind, onDone: onClose }));
}
