// A scorekeeper and a referee for a group that plays with real cards, on one phone.

import { kindNamed, KINDS } from "../../games/kinds.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { NoSuchPage, Page } from "../../ui/page.js";
import { h } from "../../vendor/preact.js";

/** @param {{game?: string}} props */
export function CompanionScreen({ game }) {
  const Content = game ? kindNamed(game)?.Companion : Choice;
  if (!Content) return h(NoSuchPage, null);
  return h(
    Page,
    { title: t(`companion.${game ?? "title"}`), width: "wide" },
    h("div", { class: "companion stack" }, h(Content, null)),
  );
}

function Choice() {
  const games = KINDS.filter(({ Companion }) => Companion).map(({ name: game }) =>
    h(
      "a",
      { class: "panel companion-choice", href: `#/companion/${game}` },
      h("img", { src: `static/art/${game}.svg`, alt: "" }),
      h(
        "div",
        null,
        h("h2", null, t(`companion.${game}`)),
        h("p", { class: "hint" }, t(`companion.${game}_pitch`)),
      ),
    ),
  );
  return [
    h("h1", { class: "centred" }, t("companion.title")),
    h("p", { class: "centred" }, t("companion.intro")),
    games,
    h(Button, { kind: "quiet", icon: "print", href: "#/print" }, t("companion.no_cards")),
  ];
}
