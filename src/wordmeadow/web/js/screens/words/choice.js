// Choosing the words: one of our packs, a list that the server offers, or the host's own.

import { computersKnow, server } from "../../lib/api.js";
import { deckLanguages, onlyList, packIn, packsOf, toppingUp, UNKNOWN } from "../../lib/decks.js";
import { interfaceLanguage, t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Select } from "../../ui/form.js";
import { languageLabel, LanguageSelect } from "../../ui/language-select.js";
import { h } from "../../vendor/preact.js";
import { ListUse } from "./list-use.js";
import { OwnWordsSheet } from "./own-words.js";

/** @typedef {import("../../session/types.js").Choosing} Choosing */
/** @typedef {import("../../session/protocol.js").OwnWordsView} OwnWords */

/**
 * The words in a line, with their language if it is not this device's.
 * @param {Choosing} session
 */
export function wordsSummaryOf({ room: { settings }, nextKind }) {
  const { own_words: own } = settings;
  const fixed = nextKind.lobby.fixedWords?.(settings);
  const language = toppingUp(fixed ? undefined : own?.language, settings.language);
  const pack = t(`words.pack_${packIn(language, settings.pack)}`);
  const words =
    fixed || (own ? t(`words.summary_${onlyList(settings) ? "alone" : own.mix}`, { ...own, pack }) : pack);
  return language === interfaceLanguage() ? words : `${words} · ${languageLabel(language)}`;
}

/**
 * @param {Choosing} session
 * @param {Partial<OwnWords>} changes
 */
export function amendList({ room, act }, changes) {
  const { id = null, name, language, mix, show_meanings } = { ...room.settings.own_words, ...changes };
  return act({ type: "use_words", list: id, name, language, mix, show_meanings });
}

/** @param {Choosing} session */
export const topUp = (session) => amendList(session, { mix: "top_up" });

/** @param {import("../../session/types.js").ChoosingProps} props */
export function WordsSheet({ session, open, onClose }) {
  const { room, act } = session;
  const { own_words: own, language } = room.settings;
  const packLanguage = toppingUp(own?.language, language);
  const pack = packIn(packLanguage, room.settings.pack);
  const fixed = session.nextKind.lobby.fixedWords?.(room.settings);
  const languageHint =
    own && !fixed ? "pack_of_room" : computersKnow(language) ? "words_language_hint" : "no_computers";
  const offered = server.lists.filter(({ list }) => list !== own?.id);
  /** @param {import("../../lib/api.js").OfferedList} offer */
  const offerButton = ({ list, name, count, ...offer }) =>
    h(
      Button,
      { icon: "list", onClick: () => act({ type: "use_words", list, name, language: offer.language }) },
      t("words.summary_alone", { name, count }),
    );
  return h(
    Dialog,
    {
      title: t("words.title"),
      onClose,
      actions: h(Button, { kind: "primary", onClick: onClose }, t("page.done")),
    },
    own &&
      h(
        "section",
        { class: "stack well" },
        h("h3", null, t("words.summary_alone", { ...own })),
        h(ListUse, {
          ...own,
          needed: room.lobby.words_needed,
          fewest: room.lobby.fewest_words,
          onChange: (changes) => amendList(session, changes),
        }),
        h(
          Button,
          { size: "small", icon: "close", onClick: () => act({ type: "use_words", list: null }) },
          t("words.drop_list"),
        ),
      ),
    !onlyList(room.settings) &&
      h(Select, {
        label: t("words.pack"),
        hint: t(`words.pack_${pack}_hint`),
        options: packsOf(packLanguage).map((value) => ({ value, label: t(`words.pack_${value}`) })),
        value: pack,
        onChange: (value) => act({ type: "configure", pack: value }),
      }),
    (!own || fixed || (own.language === UNKNOWN && own.mix !== "alone")) &&
      h(LanguageSelect, {
        among: deckLanguages(),
        hint: t(`words.${languageHint}`),
        value: language,
        onChange: (value) => act({ type: "configure", language: value }),
      }),
    offered.length > 0 && [h("h3", null, t("words.offered")), offered.map(offerButton)],
    h(
      Button,
      { icon: "upload", onClick: () => open(OwnWordsSheet) },
      t(own ? "words.other_list" : "words.own"),
    ),
  );
}
