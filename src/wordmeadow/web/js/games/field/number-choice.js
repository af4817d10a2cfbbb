import { t } from "../../lib/text.js";
import { Note } from "../../ui/note.js";
import { useEffect, useId, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { numberText } from "./turns.js";

/** @typedef {import("../../session/protocol.js").FieldView["numbers"][number]} ClueNumber */

/**
 * A clue's number (F6, F19). None is chosen to begin with, or Enter after the word would choose it for the captain.
 * @param {{numbers: readonly ClueNumber[], value: ClueNumber | undefined, onChange: (number: ClueNumber) => void,
 *   asked: number}} props `asked` counts the tries to send the clue without it. Each brings the focus here.
 */
export function NumberChoice({ numbers, value, onChange, asked }) {
  const id = useId();
  const group = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => void (asked && group.current?.focus()), [asked]);

  const missing = asked > 0 && value === undefined;
  const choices = numbers.map((number) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: id,
        "aria-label": numberText(number),
        checked: number === value,
        onChange: () => onChange(number),
      }),
      h("span", { "aria-hidden": true }, number === "unlimited" ? "∞" : number),
    ),
  );
  return [
    missing &&
      h(
        "div",
        { class: "number-wanted", role: "alert" },
        h(Note, { tone: "warning" }, t("field.choose_number")),
      ),
    h(
      "div",
      {
        class: numbers.length > 3 ? "numbers many" : "numbers",
        ref: group,
        tabIndex: -1,
        role: "radiogroup",
        "aria-label": t("field.how_many"),
      },
      choices,
    ),
  ];
}
