// A scorekeeper and a referee for a group that plays with real cards, on one phone.

import { CloverCompanion } from "../../games/clover/companion/screen.js";
import { FieldCompanion } from "../../games/field/companion/screen.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Page } from "../../ui/page.js";
import { h } from "../../vendor/preact.js";

/** @param {{game?: string}} props */
export function CompanionScreen({ game }) {
  const content = game ? h(game === "clover" ? CloverCompanion : FieldCompanion, null) : h(Choice, null);
  return h(
    Page,
    { title: t(`companion.${game ?? "title"}`), width: "wide" },
    h("div", { class: "companion stack" }, content),
  );
}

function Choice() {
  const games = ["clover", "field"].map((game) =>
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
