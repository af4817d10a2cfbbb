import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, TextField } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { fitsCard, identity, MOST_LETTERS } from "./edits.js";

const LONGEST_MEANING = 200;

/** @param {string} text */
const tidy = (text) => text.normalize().replace(/\s+/g, " ").trim();

/**
 * Change, add or remove one entry.
 * @param {{entry: import("./edits.js").Entry, isNew: boolean, has: (word: string) => boolean,
 *   onEdit: (edits: import("./edits.js").Edit[]) => void, onClose: () => void}} props
 */
export function EntryEditor({ entry, isNew, has, onEdit, onClose }) {
  const [typed, setTyped] = useState(entry.word);
  const [meaning, setMeaning] = useState(entry.meaning);
  const word = tidy(typed);
  const isTaken = has(word) && (isNew || identity(word) !== identity(entry.word));
  const isBlank = !/[^\s\p{C}]/u.test(word);
  const problem = isTaken
    ? t("lists.word_twice", { word })
    : fitsCard(word)
      ? ""
      : t("words.too_long", { limit: MOST_LETTERS, count: [...word].length - MOST_LETTERS });

  /** @param {import("./edits.js").Edit} edit */
  function finish(edit) {
    onEdit([{ ...edit, ...(isNew ? {} : { word: entry.word }) }]);
    onClose();
  }
  const save = () => isBlank || problem || finish({ to: word, meaning: tidy(meaning) });

  return h(
    Dialog,
    { title: t(isNew ? "words.add_title" : "words.edit_title"), onClose },
    h(
      Form,
      { onSubmit: save },
      h(TextField, {
        label: t("words.word"),
        value: typed,
        onInput: setTyped,
        problem,
        input: { autofocus: isNew, autocapitalize: "none" },
      }),
      h(TextField, {
        label: t("words.meaning"),
        value: meaning,
        onInput: setMeaning,
        input: { maxlength: LONGEST_MEANING, autocapitalize: "none" },
      }),
      h(
        "div",
        { class: "button-grid" },
        !isNew && h(Button, { icon: "trash", onClick: () => finish({}) }, t("words.remove")),
        h(
          Button,
          { kind: "primary", type: "submit", disabled: isBlank || Boolean(problem) },
          t("words.save"),
        ),
      ),
    ),
  );
}
