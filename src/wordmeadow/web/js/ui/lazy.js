// Screens that are fetched when first shown, which keeps the first load small.

import { loadText, t } from "../lib/text.js";
import { reloadIfUpgraded } from "../lib/upgrade.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";

const RETRY_MS = 3000;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add `css/{name}.css` to the page, once.
 * @param {string} name
 */
function stylesheet(name) {
  const add = () =>
    new Promise((onload, reject) => {
      const link = Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: `static/css/${name}.css`,
        onload,
      });
      link.onerror = () => {
        link.remove();
        sheets.delete(name);
        reject(new Error(`${name}.css did not load`));
      };
      document.head.append(link);
    });
  if (!sheets.has(name)) sheets.set(name, add());
  return sheets.get(name);
}

/**
 * A component that stands in for the one that `load` gives, until it and its stylesheets are here.
 * @template {object} Props
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @param {string[]} styles Names of files in css/.
 */
export const lazy = (load, ...styles) => standIn(load, styles, (notice) => notice);

/**
 * The same for a dialog: it opens at once, and can be closed while it loads.
 * @template {{onClose: () => void}} Props
 * @param {string} title Its key in the catalogue.
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @param {string[]} styles
 */
export const lazySheet = (title, load, ...styles) =>
  standIn(load, styles, (notice, { onClose }) => h(Dialog, { title: t(title), onClose }, notice));

/**
 * @template {object} Props
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @param {string[]} styles
 * @param {(notice: import("preact").ComponentChild, props: Props) => import("preact").ComponentChild} frame
 */
function standIn(load, styles, frame) {
  /** @type {import("preact").FunctionComponent<Props> | undefined} */
  let Loaded;
  const preload = async () =>
    void ([Loaded] = await Promise.all([load(), loadText("later"), ...styles.map(stylesheet)]));

  /** @param {Props} props */
  function Lazy(props) {
    const [{ failures }, setState] = useState({ failures: 0 });
    const waiting = !Loaded;
    useLayoutEffect(() => {
      if (!waiting) return;
      const attempt = () =>
        preload().then(
          () => setState({ failures }),
          (error) => {
            console.warn(error);
            reloadIfUpgraded();
            setState({ failures: failures + 1 });
          },
        );
      if (!failures) return void attempt();
      const timer = setTimeout(attempt, RETRY_MS);
      addEventListener("online", attempt);
      return () => {
        clearTimeout(timer);
        removeEventListener("online", attempt);
      };
    }, [failures]);
    if (Loaded) return h(Loaded, props);
    return frame(h(Waiting, { text: t(failures ? "page.not_loaded" : "page.loading") }), props);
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
