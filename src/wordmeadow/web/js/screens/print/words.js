// The kit's words: a pack, a list that the server offers, or one's own.

import { server } from "../../lib/api.js";
import { deckLanguages, packsOf, usualLanguage } from "../../lib/decks.js";
import { useKept } from "../../lib/kept.js";
import { t } from "../../lib/text.js";
import { kitControls } from "../../play/kit-controls.js";
import { Button } from "../../ui/button.js";
import { Select, Switch } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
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
  const language = String(props.choices.language);
  const lists = [...server.lists.filter(({ list }) => list !== own?.list), ...(own ? [own] : [])];
  const listed = lists.find(({ list }) => list === words);
  const packLanguage = packsOf(language).length ? language : usualLanguage();
  const options = [
    ...packsOf(packLanguage).map((value) => ({ value, label: t(`words.pack_${value}`) })),
    ...lists.map((each) => ({ value: each.list, label: t("words.summary_alone", each) })),
  ];
  /** @type {(chosen: string, language: string) => void} */
  const choose = (chosen, itsLanguage) =>
    props.onChange({ words: chosen, language: itsLanguage, top_up: false, glossary: false });
  /** @param {string} chosen */
  const onChange = (chosen) =>
    choose(chosen, lists.find(({ list }) => list === chosen)?.language ?? packLanguage);
  /** @param {List} list */
  const onList = (list) => {
    setOwn(list);
    choose(list.list, list.language);
  };
  return h(
    Fragment,
    null,
    h(Select, { label: t("words.title"), options, value: words, onChange }),
    h(LanguageSelect, {
      among: listed ? undefined : deckLanguages(),
      value: language,
      onChange: (value) => props.onChange({ language: value }),
    }),
    h(Button, { icon: "upload", onClick: () => setPicking(true) }, t("words.own")),
    Boolean(listed?.meanings) &&
      h(Switch, { ...kitControls(props).toggle("glossary"), hint: t("print.glossary_hint") }),
    picking && h(ListPicker, { onList, onClose: () => setPicking(false) }),
  );
}
