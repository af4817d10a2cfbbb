// A host's own words, with how they are to be played.

import { accepted } from "../../lib/task.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ListUse } from "./list-use.js";
import { ListPicker } from "./picker.js";

/** @typedef {import("./list-use.js").Use} Use */

/**
 * @param {{needed: number, fewest: number, onChoose: (choice: Use & import("./picker.js").List) => unknown,
 *   destination: import("./picker.js").Destination, onClose: () => void}} props `needed` is how many words a game takes, and `fewest` how few can do.
 */
export function OwnWords({ needed, fewest, destination, onChoose, onClose }) {
  const [chosen, setChosen] = useState(/** @type {Partial<Use>} */ ({}));
  /** @type {(found: import("./picker.js").Found) => Use} */
  const useOf = ({ language }) => ({ language, mix: "alone", show_meanings: false, ...chosen });
  return h(ListPicker, {
    destination,
    onClose,
    onList: (list) => onChoose({ ...list, ...useOf(list) }),
    options: (found) =>
      h(ListUse, {
        ...found,
        ...useOf(found),
        needed,
        fewest,
        onChange: (changes) => setChosen({ ...chosen, ...changes }),
      }),
  });
}

/** @param {import("../../session/types.js").ChoosingProps} props */
export function OwnWordsSheet({ session, onClose }) {
  return h(OwnWords, {
    needed: session.room.lobby.words_needed,
    fewest: session.room.lobby.fewest_words,
    destination: session.isEvent ? { event: session.key } : { room: session.key },
    onClose,
    onChoose: ({ list, name, language, mix, show_meanings }) =>
      accepted(session.act({ type: "use_words", list, name, language, mix, show_meanings }, { quiet: true })),
  });
}
