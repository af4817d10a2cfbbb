import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { ClueInput } from "../../play/clue-input.js";
import { useRulings } from "../../play/judge.js";
import { Button } from "../../ui/button.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { numberText } from "./turns.js";

/**
 * The captain's one word and a number (F6). The number follows the cards that they pick out, if they do.
 * @param {import("./screen.js").Step & {seat: string, meant: number[]}} props
 */
export function ClueForm({ session, view, seat, meant }) {
  // A big screen that types for a captain keeps no note for them.
  const noting = session.you.looking === seat;
  const [unnoted, setUnnoted] = useState(/** @type {string[]} */ ([]));
  const [word = "", numeral] = noting ? (session.note ?? []) : unnoted;
  const clue = { word, number: view.numbers.find((number) => String(number) === numeral) ?? 1 };
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { rulings, refuses, firstToMend } = useRulings(session, seat, [clue.word]);

  /** @param {Partial<typeof clue>} change */
  function write(change) {
    const next = [change.word ?? clue.word, String(change.number ?? clue.number)];
    if (noting) session.keepNote(seat, next);
    else setUnnoted(next);
  }
  useChange(meant.length, () => meant.length > 0 && write({ number: meant.length }));

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (sending) return;
    setTried(true);
    setSending(true);
    if ((await firstToMend()) >= 0) form.current?.querySelector("input")?.focus();
    else await session.act({ type: "give_clue", ...clue, meant }, { seat });
    setSending(false);
  }

  const numbers = view.numbers.map((number) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "number",
        "aria-label": numberText(number),
        checked: number === clue.number,
        onChange: () => write({ number }),
      }),
      h("span", { "aria-hidden": true }, number === "unlimited" ? "∞" : number),
    ),
  );

  return h(
    "form",
    { class: "clue-form panel stack", ref: form, onSubmit },
    h(ClueInput, {
      label: t("field.your_clue"),
      value: clue.word,
      ruling: rulings[0],
      refused: refuses(rulings[0]),
      missing: tried && !clue.word.trim(),
      onText: (text) => write({ word: text }),
    }),
    h(
      "div",
      { class: "actions" },
      h("div", { class: "numbers", role: "radiogroup", "aria-label": t("field.how_many") }, numbers),
      h(Button, { kind: "primary", type: "submit", icon: "send", disabled: sending }, t("field.send_clue")),
    ),
  );
}
