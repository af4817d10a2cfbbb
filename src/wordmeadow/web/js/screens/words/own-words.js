// Pasting or uploading a list. The room takes it up only after the host has seen how it was read.

import { call } from "../../lib/api.js";
import { accepted, useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, Trouble } from "../../ui/form.js";
import { useId, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ListUse } from "./list-use.js";
import { Preview } from "./preview.js";

/** @typedef {{source: Blob, list: string, reading: import("./preview.js").Reading}} Upload */

/** @param {import("../../session/roles.js").SheetProps} props */
export function OwnWordsSheet({ session, onClose }) {
  const [pasted, setPasted] = useState("");
  const [upload, setUpload] = useState(/** @type {Upload | null} */ (null));
  const [use, setUse] = useState(
    /** @type {import("./list-use.js").Use} */ ({ language: "en", mix: "alone" }),
  );
  const { run, busy, problem } = useTask();

  /** @type {(source: Blob, column?: number) => unknown} */
  const read = (source, column) =>
    run(async () => {
      const query = new URLSearchParams({ name: source instanceof File ? source.name : "" });
      if (column !== undefined) query.set("column", String(column));
      const answer = await call("POST", `api/rooms/${session.key}/words?${query}`, source);
      setUpload({ source, ...answer });
      setUse({ ...use, language: answer.reading.language });
    });

  if (!upload) {
    return h(
      Dialog,
      { title: t("words.own"), onClose, key: "source" },
      h(Source, { pasted, setPasted, busy, problem, read }),
    );
  }

  const { source, list, reading } = upload;
  const name = source instanceof File ? source.name.replace(/\.\w{1,5}$/, "") : t("words.pasted_name");
  const takeUp = () =>
    run(async () => {
      await accepted(session.act({ type: "use_words", list, name, ...use }, { quiet: true }));
      onClose();
    });
  const actions = [
    h(Button, { icon: "back", onClick: () => setUpload(null) }, t("page.back")),
    h(Button, { kind: "primary", disabled: busy, onClick: takeUp }, t("words.use")),
  ];
  return h(
    Dialog,
    { title: t("words.found", { count: reading.words.length }), onClose, actions, key: "preview" },
    h(Preview, { reading, onColumn: (column) => read(source, column) }),
    h(ListUse, {
      ...use,
      count: reading.words.length,
      needed: session.room.lobby.words_needed,
      onChange: (changes) => setUse({ ...use, ...changes }),
    }),
    h(Trouble, { text: problem }),
  );
}

/**
 * @param {{pasted: string, setPasted: (text: string) => void, busy: boolean, problem: string,
 *   read: (source: Blob) => unknown}} props
 */
export function Source({ pasted, setPasted, busy, problem, read }) {
  const id = useId();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const pick = () => {
    const input = /** @type {HTMLInputElement} */ (picker.current);
    if (input.files?.[0]) read(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return h(
    Form,
    { onSubmit: () => read(new Blob([pasted])) },
    h(
      "div",
      { class: "control" },
      h("label", { for: id }, t("words.paste")),
      h("textarea", {
        id,
        rows: 6,
        dir: "auto",
        value: pasted,
        placeholder: t("words.paste_example"),
        onInput: (/** @type {Event} */ event) =>
          setPasted(/** @type {HTMLTextAreaElement} */ (event.target).value),
      }),
    ),
    h(Trouble, { text: problem }),
    h(
      "div",
      { class: "button-grid" },
      h(
        Button,
        { kind: "primary", type: "submit", disabled: busy },
        t(busy ? "words.reading" : "words.preview"),
      ),
      h(
        Button,
        { icon: "upload", disabled: busy, onClick: () => picker.current?.click() },
        t("words.choose_file"),
      ),
    ),
    h("input", { type: "file", hidden: true, ref: picker, onChange: pick }),
    h("p", { class: "hint" }, t("words.limits")),
  );
}
