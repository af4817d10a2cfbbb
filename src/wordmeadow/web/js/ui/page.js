// The frame of every screen outside a room.

import { t } from "../lib/text.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./button.js";
import { classes } from "./classes.js";
import { LanguageSheet } from "./language-sheet.js";
import { PreferencesSheet } from "./preferences-sheet.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {string} [title] */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? t("page.title", { title }) : t("page.name");
  }, [title]);
}

/**
 * The ref for a <main>. Whenever `scene` changes, the page starts at its top, and so does a keyboard
 * or screen reader whose place has just vanished.
 * @param {unknown} [scene]
 */
export function useFreshScene(scene) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [scene]);
  return main;
}

export function HomeLink() {
  return h(
    "a",
    { class: "brand", href: "#/", "aria-label": t("page.home_link") },
    h("img", { src: "static/art/logo.svg", alt: "" }),
    h("span", null, t("page.name")),
  );
}

/**
 * A header with the way home, and a centred column. The children bring their own h1.
 * @param {{title?: string, width?: "narrow" | "wide" | "full", atHome?: boolean, children?: Children}} props
 *   `title` names the tab. A "full" page has no padding or limit, like the room that a game is played in.
 */
export function Page({ title, width, atHome, children }) {
  const [{ Sheet }, show] = useState(/** @type {{Sheet?: typeof PreferencesSheet}} */ ({}));
  const main = useFreshScene();
  useTitle(title);
  return h(
    "div",
    { class: "frame" },
    h(
      "header",
      { class: "bar" },
      !atHome && h(HomeLink, null),
      h(Button, {
        kind: "quiet",
        icon: "globe",
        class: atHome ? "" : "bar-end",
        label: t("page.language"),
        onClick: () => show({ Sheet: LanguageSheet }),
      }),
      h(Button, {
        kind: "quiet",
        icon: "settings",
        class: atHome ? "bar-end" : "",
        label: t("page.preferences"),
        onClick: () => show({ Sheet: PreferencesSheet }),
      }),
    ),
    h("main", { ref: main, tabindex: -1, class: width === "full" ? "" : classes("page", width) }, children),
    Sheet && h(Sheet, { onClose: () => show({}) }),
  );
}

/**
 * A page for a link that leads nowhere.
 * @param {{text: string, children?: Children}} props
 */
export function DeadEnd({ text, children }) {
  return h(
    Page,
    { title: t("page.dead_end"), width: "narrow" },
    h(
      "div",
      { class: "panel stack notice-card" },
      h("h1", null, t("page.dead_end")),
      h("p", null, text),
      children,
      h(Button, { kind: "primary", icon: "home", href: "#/" }, t("page.home")),
    ),
  );
}

export const NoSuchPage = () => h(DeadEnd, { text: t("refusal.no_such_page") });
