import { t } from "../../lib/text.js";
import { Segments, Select, Switch } from "../../ui/form.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {import("./wish.js").Choices} Choices */
/** @typedef {{choices: Choices, onChange: (changes: Partial<Choices>) => void}} Props */

/** @type {(from: number, to: number) => {value: number, label: string}[]} */
const counting = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => ({ value: from + at, label: String(from + at) }));

/** @param {Props} props */
function controls({ choices, onChange }) {
  return {
    /** @type {(name: keyof Choices, options: import("../../ui/form.js").Option[]) => import("../../ui/form.js").ChoiceProps} */
    choice: (name, options) => ({
      label: t(`print.${name}`),
      options,
      value: choices[name],
      onChange: (value) => onChange({ [name]: value }),
    }),
    /** @param {"large" | "practice"} name */
    toggle: (name) => ({
      label: t(`print.${name}`),
      on: choices[name],
      onChange: (/** @type {boolean} */ on) => onChange({ [name]: on }),
    }),
  };
}

/** @param {Props} props */
export function GameOptions(props) {
  const { choice, toggle } = controls(props);
  const games = ["clover", "field"].map((value) => ({ value, label: t(`page.${value}`) }));
  const decks = [false, true].map((value) => ({ value, label: t(value ? "print.all" : "print.enough") }));
  const sizes = [3, 5].map((size) => ({ value: size, label: t("print.size_of", { size }) }));
  const { game, size, whole_deck: wholeDeck } = props.choices;
  return h(
    Fragment,
    null,
    h(Segments, { ...choice("game", games), hint: t(`page.${game}_pitch`) }),
    game === "clover" && [
      h(Segments, choice("players", counting(2, 6))),
      h(Segments, choice("whole_deck", decks)),
      !wholeDeck && h(Segments, choice("decoys", counting(1, 4))),
    ],
    game === "field" && [
      h(Segments, choice("size", sizes)),
      h(Select, choice("boards", counting(0, 100))),
      size === 3 && h(Switch, { ...toggle("practice"), hint: t("print.practice_hint") }),
    ],
  );
}

/** @param {Props} props */
export function PaperOptions(props) {
  const { choice, toggle } = controls(props);
  const papers = ["a4", "letter"].map((value) => ({ value, label: t(`print.paper_${value}`) }));
  return h(
    Fragment,
    null,
    h(Segments, choice("paper", papers)),
    h(Switch, toggle("large")),
    h(Select, { ...choice("tables", counting(1, 20)), hint: t("print.tables_hint") }),
  );
}
