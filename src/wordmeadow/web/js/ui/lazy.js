// Screens that are fetched when first shown, which keeps the first load small.

import { loadText, t } from "../lib/text.js";
import { reloadIfUpgraded } from "../lib/upgrade.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./button.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add `css/{name}.css` to the page, once.
 * @param {string} name
 */
function stylesheet(name) {
  const href = `static/css/${name}.css`;
  const add = () =>
    new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      ),
    );
  if (!sheets.has(name)) sheets.set(name, add());
  return sheets.get(name);
}

/**
 * A component that stands in for the one that `load` gives, until it and its stylesheets are here.
 * @template {object} Props
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @param {string[]} styles Names of files in css/.
 */
export function lazy(load, ...styles) {
  /** @type {import("preact").FunctionComponent<Props> | undefined} */
  let Loaded;
  const preload = async () =>
    void ([Loaded] = await Promise.all([load(), loadText("later"), ...styles.map(stylesheet)]));

  /** @param {Props} props */
  function Lazy(props) {
    const [state, setState] = useState(Loaded ? "ready" : "loading");
    useEffect(() => {
      if (state !== "loading") return;
      preload().then(
        () => setState("ready"),
        (error) => {
          console.error(error);
          reloadIfUpgraded();
          setState("failed");
        },
      );
    }, []);
    if (Loaded) return h(Loaded, props);
    return state === "failed" ? h(NotLoaded, null) : h(Waiting, { text: t("page.loading") });
  }

  return Object.assign(Lazy, { preload });
}

/** @param {{text: string}} props */
export function Waiting({ text }) {
  return h(
    "div",
    { class: "waiting", role: "status" },
    h("img", { src: "static/art/logo.svg", alt: "" }),
    h("p", null, text),
  );
}

// A browser remembers a module that failed to load, so only a reload can mend it.
function NotLoaded() {
  return h(
    "div",
    { class: "panel stack notice-card", role: "alert" },
    h("p", null, t("page.not_loaded")),
    h(Button, { kind: "primary", onClick: () => location.reload() }, t("page.reload")),
  );
}
