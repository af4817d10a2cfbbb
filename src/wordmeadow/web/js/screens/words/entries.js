import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { TextField } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("./edits.js").Entry} Entry */

const SHOWN_AT_ONCE = 200;
/** A shorter list is quicker to look through than to search. */
const WORTH_A_SEARCH = 60;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/**
 * A list's words, each with its meaning if it has any, and each a button.
 * @param {{entries: Entry[], onPick: (entry: Entry) => void, onAdd: () => void}} props
 */
export function Entries({ entries, onPick, onAdd }) {
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const wanted = folded(sought.trim());
  const found = wanted
    ? entries.filter(({ word, meaning }) => folded(`${word} ${meaning}`).includes(wanted))
    : entries;
  const explained = entries.some(({ meaning }) => meaning);
  /** @param {Entry} entry */
  const item = (entry) =>
    h(
      "li",
      { key: entry.word },
      h(
        "button",
        { type: "button", class: "list-entry", onClick: () => onPick(entry) },
        h("b", { dir: "auto" }, entry.word),
        explained && h("span", { dir: "auto" }, entry.meaning),
      ),
    );
  return h(
    "div",
    { class: "stack list-entries" },
    (entries.length > WORTH_A_SEARCH || sought) &&
      h(TextField, { label: t("words.find"), value: sought, onInput: setSought, input: { type: "search" } }),
    h(
      "div",
      { class: "well list-sample", role: "group", "aria-label": t("words.title") },
      h(
        "ul",
        { class: classes("plain-list", explained ? "explained" : "chips") },
        found.slice(0, most).map(item),
      ),
      wanted && !found.length && h("p", { class: "hint", role: "status" }, t("words.none_found")),
      found.length > most &&
        h(
          Button,
          { size: "small", kind: "quiet", onClick: () => setMost(most + 5 * SHOWN_AT_ONCE) },
          t("words.show_more", { count: found.length - most }),
        ),
    ),
    h(
      "div",
      { class: "list-line" },
      h("p", { class: "hint" }, t("words.tap_to_edit")),
      h(Button, { size: "small", icon: "plus", onClick: onAdd }, t("words.add")),
    ),
  );
}
