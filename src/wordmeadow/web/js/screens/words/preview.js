// How a list was read, with the means to correct it. For a plain list it is little more than the words.

import { worded } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Note } from "../../ui/note.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { LeftOut } from "./dropped.js";
import { Entries } from "./entries.js";
import { EntryEditor } from "./entry-editor.js";
import { ALL_CELLS, Layout, isAboutLayout } from "./layout.js";

/** @typedef {import("./edits.js").Entry} Entry */

/**
 * @param {{reading: import("./edits.js").Reading, shown: import("./edits.js").Edited,
 *   onChoose: (choices: import("./layout.js").Choices) => unknown,
 *   onEdit: (edits: import("./edits.js").Edit[]) => void}} props
 */
export function Preview({ reading, shown, onChoose, onEdit }) {
  const [editing, setEditing] = useState(/** @type {{entry: Entry, isNew: boolean} | null} */ (null));
  /** @param {Entry} entry */
  const offer = (entry) => setEditing({ entry, isNew: true });
  const notices = reading.notices.filter((notice) => !isAboutLayout(notice));
  const split = () => onChoose({ sheet: String(reading.sheet ?? 1), column: String(ALL_CELLS) });
  return h(
    Fragment,
    null,
    h(Entries, {
      entries: shown.entries,
      onPick: (entry) => setEditing({ entry, isNew: false }),
      onAdd: () => offer({ word: "", meaning: "" }),
    }),
    notices.map((notice) => h(Note, null, worded(notice))),
    notices.some(({ reason }) => reason === "lists.kept_whole") &&
      h(Button, { size: "small", onClick: split }, t("words.split")),
    h(Layout, { reading, onChoose }),
    h(LeftOut, { reading, shown, onEdit, onShorten: offer }),
    editing && h(EntryEditor, { ...editing, has: shown.has, onEdit, onClose: () => setEditing(null) }),
  );
}
