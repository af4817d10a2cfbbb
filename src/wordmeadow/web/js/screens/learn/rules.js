import { KINDS } from "../../games/kinds.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Segments } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/kind.js").Chapter} Chapter */
/** @typedef {import("../../session/kind.js").Kind} Kind */
/** @typedef {import("../../session/types.js").Session} Session */

/** @type {(kind: Kind, session?: Session) => Chapter[]} */
const chaptersOf = (kind, session) => kind.learn.chapters(session).filter((chapter) => chapter !== false);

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
 * @param {{kind: Kind, session: Session, onLesson: () => void, onClose: () => void}} props
 */
export function RulesSheet({ kind, session, onLesson, onClose }) {
  const chapters = chaptersOf(kind, session);
  const phase = session.game?.phase;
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
    { title: titleOf(kind.name), onClose },
    h("div", { ref: book }, chapters.map(fold)),
    h(Button, { icon: "play", onClick: onLesson }, t("learn.take")),
  );
}

export function RulesScreen() {
  const [kind, onChange] = useState(KINDS[0]);
  const game = kind.name;
  // Kinds that share their rules are listed once.
  const listed = KINDS.filter((each) => KINDS.find(({ learn }) => learn === each.learn) === each);
  const options = listed.map((value) => ({ value, label: t(`page.${value.name}`) }));
  return h(
    Page,
    { title: t("rules.title"), width: "wide" },
    h(
      "div",
      { class: "row spread rules-head" },
      h("h1", null, t("rules.title")),
      h(Segments, { label: t("lobby.game"), labelHidden: true, options, value: kind, onChange }),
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
      chaptersOf(kind).map((chapter) =>
        h("section", { class: "panel chapter" }, headingOf(chapter), listOf(chapter)),
      ),
    ),
  );
}
