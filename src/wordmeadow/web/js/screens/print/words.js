// The kit's words: a pack, a list that the server offers, or one's own.

import { server } from "../../lib/api.js";
import { packsOf } from "../../lib/decks.js";
import { useKept } from "../../lib/kept.js";
import { t } from "../../lib/text.js";
import { kitControls } from "../../play/kit-controls.js";
import { Button } from "../../ui/button.js";
import { Select, Switch } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { ListPicker } from "../words/picker.js";

/** @typedef {import("../words/picker.js").List} List */

/** @param {import("../../session/kind.js").KitProps} props */
export function WordsChoice(props) {
  /** @type {ReturnType<typeof useKept<List>>} */
  const [own, setOwn] = useKept("print.list");
  const [picking, setPicking] = useState(false);
  const { words } = props.choices;
  const lists = [...server.lists.filter(({ list }) => list !== own?.list), ...(own ? [own] : [])];
  const options = [
    ...packsOf(server.language).map((value) => ({ value, label: t(`words.pack_${value}`) })),
    ...lists.map((each) => ({ value: each.list, label: t("words.summary_alone", each) })),
  ];
  /** @param {string} chosen */
  const onChange = (chosen) => props.onChange({ words: chosen, top_up: false, glossary: false });
  /** @param {List} list */
  const onList = (list) => {
    setOwn(list);
    onChange(list.list);
  };
  return h(
    Fragment,
    null,
    h(Select, { label: t("words.title"), options, value: words, onChange }),
    h(Button, { icon: "upload", onClick: () => setPicking(true) }, t("words.own")),
    lists.some(({ list, meanings }) => list === words && meanings) &&
      h(Switch, { ...kitControls(props).toggle("glossary"), hint: t("print.glossary_hint") }),
    picking && h(ListPicker, { onList, onClose: () => setPicking(false) }),
  );
}
