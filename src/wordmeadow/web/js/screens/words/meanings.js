// What the words on the cards mean, in any game. The server is asked for all that are in view, so not even
// it learns which word a player did not know.

import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Note } from "../../ui/note.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { amendList } from "./choice.js";
import { MeaningsSwitch } from "./list-use.js";

/**
 * The host has the button even while asking is off, since that is where it is turned on during a game.
 * @param {import("../../session/types.js").Session} session
 */
export function hasMeanings({ room, you, table }) {
  const own = room.settings.own_words;
  return Boolean(table && own?.meanings && (own.show_meanings || you.host));
}

/** @param {{open: import("../../session/roles.js").Open}} props */
export function MeaningsButton({ open }) {
  const onClick = () => open(MeaningsSheet);
  return h(Button, { kind: "quiet", icon: "book", label: t("words.meanings_title"), onClick });
}

/** @param {import("../../session/roles.js").SheetProps} props */
function MeaningsSheet({ session, onClose }) {
  const { room, you, game, table, connected } = session;
  const allowed = Boolean(room.settings.own_words?.show_meanings);
  const [known, setKnown] = useState(/** @type {Record<string, string> | null} */ (null));
  useEffect(() => {
    let wanted = allowed;
    if (allowed) session.meanings().then((answer) => wanted && answer && setKnown(answer));
    return () => void (wanted = false);
  }, [allowed, connected, room.game, game?.turn, you.looking]);

  // The server also answers for a secret that this page is keeping covered (B5).
  const drawn = JSON.stringify([game, you]);
  const { compare } = new Intl.Collator(table?.language);
  const entries = Object.entries((allowed && known) || {})
    .filter(([word]) => drawn.includes(JSON.stringify(word)))
    .sort(([a], [b]) => compare(a, b));
  const remark = !allowed
    ? "refusal.meanings_off"
    : known
      ? !entries.length && "words.no_meanings_in_view"
      : !connected && "page.unreachable";
  return h(
    Dialog,
    {
      title: t("words.meanings_title"),
      onClose,
      actions: h(Button, { kind: "primary", onClick: onClose }, t("page.done")),
    },
    remark && (allowed || !you.host) && h(Note, null, t(remark)),
    entries.length > 0 &&
      h(
        "dl",
        { class: "meanings" },
        entries.map(([word, meaning]) =>
          h(
            "div",
            { key: word },
            h("dt", { dir: "auto", lang: table?.language }, word),
            h("dd", { dir: "auto" }, meaning),
          ),
        ),
      ),
    you.host && h(MeaningsSwitch, { on: allowed, onChange: (changes) => amendList(session, changes) }),
  );
}
