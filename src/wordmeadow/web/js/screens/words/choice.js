// Choosing the words: one of our packs, a list that the server offers, or the host's own.

import { server } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Select } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { ListUse } from "./list-use.js";
import { OwnWordsSheet } from "./own-words.js";

/** @typedef {import("../../session/types.js").Choosing} Choosing */
/** @typedef {import("../../session/protocol.js").OwnWordsView} OwnWords */

export const PACKS = ["deck", "children", "learners", "abstract"];

/** @param {Choosing} session */
export function wordsSummaryOf({ room: { settings }, nextKind }) {
  const fixed = nextKind.lobby.fixedWords?.(settings);
  if (fixed) return fixed;
  const { pack, own_words: own } = settings;
  const packName = t(`words.pack_${pack}`);
  return own ? t(`words.summary_${own.mix}`, { ...own, pack: packName }) : packName;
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
  const { pack, own_words: own } = room.settings;
  const offered = server.lists.filter(({ list }) => list !== own?.id);
  /** @param {import("../../lib/api.js").OfferedList} offer */
  const offerButton = ({ list, name, language, count }) =>
    h(
      Button,
      { icon: "list", onClick: () => act({ type: "use_words", list, name, language }) },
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
    own?.mix !== "alone" &&
      h(Select, {
        label: t("words.pack"),
        hint: t(`words.pack_${pack}_hint`),
        options: PACKS.map((value) => ({ value, label: t(`words.pack_${value}`) })),
        value: pack,
        onChange: (value) => act({ type: "configure", pack: value }),
      }),
    offered.length > 0 && [h("h3", null, t("words.offered")), offered.map(offerButton)],
    h(
      Button,
      { icon: "upload", onClick: () => open(OwnWordsSheet) },
      t(own ? "words.other_list" : "words.own"),
    ),
  );
}
