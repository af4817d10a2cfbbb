import { t } from "../../lib/text.js";
import { counting, kitControls } from "../../play/kit-controls.js";
import { Segments } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";

/** @param {import("../../session/kind.js").KitProps} props */
function Options(props) {
  const { choice } = kitControls(props);
  const decks = [false, true].map((value) => ({ value, label: t(value ? "print.all" : "print.enough") }));
  return [
    h(Segments, choice("players", counting(2, 6))),
    h(Segments, choice("whole_deck", decks)),
    !props.choices.whole_deck && h(Segments, choice("decoys", counting(1, 4))),
  ];
}

/** @type {import("../../session/kind.js").PrintParts} */
export const cloverKit = { usual: { players: 4, decoys: 1, whole_deck: false }, Options };
