import { t } from "../../lib/text.js";
import { counting, kitControls } from "../../play/kit-controls.js";
import { Segments, Select, Switch } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";
import { countMakers, FEWEST_PLAYERS, isBigTable, MOST_PLAYERS, USUAL_MAKERS } from "./table-size.js";

/** @param {import("../../session/kind.js").KitProps} props */
function Options(props) {
  const { choice, toggle } = kitControls(props);
  const players = Number(props.choices.players);
  const decks = [false, true].map((value) => ({ value, label: t(value ? "print.all" : "print.enough") }));
  return [
    h(Select, choice("players", counting(FEWEST_PLAYERS, MOST_PLAYERS))),
    isBigTable(players) &&
      h(Select, {
        ...choice("makers", counting(1, players)),
        hint: t("print.makers_hint"),
        value: countMakers(players, Number(props.choices.makers)),
      }),
    h(Segments, choice("whole_deck", decks)),
    !props.choices.whole_deck && h(Segments, choice("decoys", counting(1, 4))),
    !props.choices.whole_deck && props.choices.repeat_words && h(Switch, toggle("repeat_words")),
  ];
}

/** @type {import("../../session/kind.js").PrintParts} */
export const cloverKit = {
  usual: { players: 4, makers: USUAL_MAKERS, decoys: 1, whole_deck: false, repeat_words: false },
  Options,
  // Even with repeats, a list must fill one puzzle (C27).
  forShortList: ({ whole_deck, decoys }, words) =>
    !whole_deck && words >= 4 * (4 + Number(decoys)) && "repeat_words",
};
