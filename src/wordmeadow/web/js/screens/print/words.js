// The kit's words: a pack, a list that the server offers, or one's own.

import { call, server } from "../../lib/api.js";
import { useKept } from "../../lib/kept.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Select, Trouble } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { PACKS } from "../words/choice.js";
import { Source } from "../words/own-words.js";
import { Preview } from "../words/preview.js";

/** @typedef {{list: string, name: string, count: number}} List */

/** @param {{words: string, onChange: (words: string) => void}} props */
export function WordsChoice({ words, onChange }) {
  /** @type {ReturnType<typeof useKept<List>>} */
  const [own, setOwn] = useKept("print.list");
  const [uploading, setUploading] = useState(false);
  const lists = [...server.lists.filter(({ list }) => list !== own?.list), ...(own ? [own] : [])];
  const options = [
    ...PACKS.map((value) => ({ value, label: t(`words.pack_${value}`) })),
    ...lists.map((each) => ({ value: each.list, label: t("words.summary_alone", each) })),
  ];
  /** @param {List} list */
  const onList = (list) => {
    setOwn(list);
    setUploading(false);
    onChange(list.list);
  };
  return h(
    Fragment,
    null,
    h(Select, { label: t("words.title"), options, value: words, onChange }),
    h(Button, { icon: "upload", onClick: () => setUploading(true) }, t("words.own")),
    uploading && h(Upload, { onList, onClose: () => setUploading(false) }),
  );
}

/** @param {{onList: (list: List) => void, onClose: () => void}} props */
function Upload({ onList, onClose }) {
  const [pasted, setPasted] = useState("");
  const [upload, setUpload] = useState(/** @type {import("../words/own-words.js").Upload | null} */ (null));
  const { run, busy, problem } = useTask();

  /** @type {(source: Blob, column?: number) => unknown} */
  const read = (source, column) =>
    run(async () => {
      const query = new URLSearchParams({ name: source instanceof File ? source.name : "" });
      if (column !== undefined) query.set("column", String(column));
      setUpload({ source, ...(await call("POST", `api/kits/words?${query}`, source)) });
    });

  if (!upload) {
    const source = h(Source, { pasted, setPasted, busy, problem, read });
    return h(Dialog, { title: t("words.own"), onClose, key: "source" }, source);
  }
  const { source, list, reading } = upload;
  const count = reading.words.length;
  const name = source instanceof File ? source.name : t("words.pasted_name");
  const actions = [
    h(Button, { icon: "back", onClick: () => setUpload(null) }, t("page.back")),
    h(Button, { kind: "primary", onClick: () => onList({ list, name, count }) }, t("words.use")),
  ];
  return h(
    Dialog,
    { title: t("words.found", { count }), onClose, actions, key: "preview" },
    h(Preview, { reading, onColumn: (column) => read(source, column) }),
    h(Trouble, { text: problem }),
  );
}
