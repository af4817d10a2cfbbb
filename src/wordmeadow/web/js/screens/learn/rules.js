import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Segments } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { chaptersOf } from "./rulebook.js";

/** @typedef {import("./rulebook.js").Chapter} Chapter */

/** @param {string} game */
const titleOf = (game) => t("rules.title_of", { game: t(`page.${game}`) });

/** @param {Chapter} chapter */
const headingOf = ({ name, icon }) => h("h3", null, h(Icon, { name: icon }), t(`rules.${name}`));

/** @param {Chapter} chapter */
const listOf = ({ rules }) =>
  h(
    "ul",
    { class: "rule-list" },
    rules.map((rule) => h("li", null, t(`rules.${rule}`))),
  );

/**
 * The rules over a room, open at the phase that its game was in when they were asked for.
 * @param {{game: string, phase?: string, options?: import("./rulebook.js").Options, onLesson: () => void,
 *   onClose: () => void}} props
 */
export function RulesSheet({ game, phase, options, onLesson, onClose }) {
  const chapters = chaptersOf(game, options);
  const [opened] = useState((chapters.find(({ name }) => name === phase) ?? chapters[0]).name);
  const book = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const chapter = book.current?.querySelector("[open]");
    chapter?.querySelector("summary")?.focus();
    chapter?.scrollIntoView({ block: "nearest" });
  }, []);

  /** @param {Chapter} chapter */
  const fold = (chapter) =>
    h(
      "details",
      { key: chapter.name, class: "chapter", open: chapter.name === opened },
      h(
        "summary",
        null,
        headingOf(chapter),
        chapter.name === phase && h("span", { class: "chapter-now" }, t("rules.now")),
        h(Icon, { name: "down" }),
      ),
      listOf(chapter),
    );
  return h(
    Dialog,
    { title: titleOf(game), onClose },
    h("div", { ref: book }, chapters.map(fold)),
    h(Button, { icon: "play", onClick: onLesson }, t("learn.take")),
  );
}

export function RulesScreen() {
  const [game, onChange] = useState("clover");
  const options = ["clover", "field"].map((value) => ({ value, label: t(`page.${value}`) }));
  return h(
    Page,
    { title: t("rules.title"), width: "wide" },
    h(
      "div",
      { class: "row spread rules-head" },
      h("h1", null, t("rules.title")),
      h(Segments, { label: t("lobby.game"), labelHidden: true, options, value: game, onChange }),
    ),
    h(
      "div",
      { class: "panel rules-cover" },
      h("img", { src: `static/art/${game}.svg`, alt: "" }),
      h("div", { class: "stack" }, h("h2", null, titleOf(game)), h("p", null, t(`page.${game}_pitch`))),
      h(Button, { kind: "sunny", icon: "play", href: `#/learn/${game}` }, t("learn.take")),
    ),
    h(
      "div",
      { class: "chapters" },
      chaptersOf(game).map((chapter) =>
        h("section", { class: "panel chapter" }, headingOf(chapter), listOf(chapter)),
      ),
    ),
  );
}
