// Pasting or uploading a list, and looking it over. It needs no room, and gives the list's id when it is used.

import { call } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { useMemo, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { edited } from "./edits.js";
import { Preview } from "./preview.js";
import { Source } from "./source.js";

/** @typedef {{count: number, meanings: number, language: string}} Found `meanings` is how many words have one. */
/** @typedef {Found & {list: string, name: string}} List */
/** @typedef {{source: Blob, list: string, reading: import("./edits.js").Reading}} Upload */
/** @typedef {{pasted: string, upload: Upload | null, edits: import("./edits.js").Edit[]}} Work */

/** @typedef {{room?: string, event?: string}} Destination What a list is for. Deleting that erases the list too. */

/** @type {Work} */
const NO_WORK = { pasted: "", upload: null, edits: [] };
/** A dialog is easily closed by mistake, so it opens again where it was left. */
let unfinished = NO_WORK;

/**
 * @param {{onList: (list: List) => unknown, onClose: () => void, destination?: Destination,
 *   options?: (found: Found) => import("preact").ComponentChildren}} props
 *   `onList` may throw a `Refusal`, which is shown. `options` draws more controls under the preview.
 */
export function ListPicker({ onList, onClose, options, destination = {} }) {
  const [{ pasted, upload, edits }, setWork] = useState(unfinished);
  const { run, busy, problem } = useTask();
  const shown = useMemo(() => upload && edited(upload.reading, edits), [upload, edits]);

  /** @param {Partial<Work>} changes */
  const change = (changes) => setWork((unfinished = { ...unfinished, ...changes }));

  /** @type {(source: Blob, choices?: import("./layout.js").Choices) => unknown} */
  const read = (source, choices) =>
    run(async () => {
      const query = new URLSearchParams({
        name: source instanceof File ? source.name : "",
        ...choices,
        ...destination,
      });
      const answer = await call("POST", `api/lists?${query}`, source);
      change({ upload: { source, ...answer }, ...(choices ? {} : { edits: [] }) });
    });

  if (!upload || !shown) {
    const setPasted = (/** @type {string} */ text) => change({ pasted: text });
    const source = h(Source, { pasted, setPasted, busy, problem, read });
    return h(Dialog, { title: t("words.own"), onClose, key: "source" }, source);
  }

  const { source, list, reading } = upload;
  const found = {
    count: shown.entries.length,
    meanings: shown.entries.filter(({ meaning }) => meaning).length,
    language: reading.language,
  };
  const use = () =>
    run(async () => {
      const name = source instanceof File ? source.name.replace(/\.\w{1,5}$/, "") : t("words.pasted_name");
      const corrected = shown.edits.length
        ? await call("POST", `api/lists/${list}?${new URLSearchParams(destination)}`, { edits: shown.edits })
        : {};
      await onList({ ...found, list, name, ...corrected });
      unfinished = NO_WORK;
      onClose();
    });
  const actions = [
    h(Button, { icon: "back", onClick: () => change({ upload: null }) }, t("page.back")),
    h(Button, { kind: "primary", disabled: busy || !found.count, onClick: use }, t("words.use")),
  ];
  return h(
    Dialog,
    {
      title: t("words.found", { count: found.count }),
      onClose,
      actions: [problem && h("div", { class: "list-trouble" }, h(Trouble, { text: problem })), actions],
      key: "preview",
    },
    h(Preview, {
      reading,
      shown,
      onChoose: (choices) => read(source, choices),
      onEdit: (more) => change({ edits: [...edits, ...more] }),
    }),
    options?.(found),
  );
}
