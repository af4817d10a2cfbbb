import { t } from "../../lib/text.js";
import { ClueInput } from "../../play/clue-input.js";
import { useRulings } from "../../play/judge.js";
import { Button } from "../../ui/button.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { NumberChoice } from "./number-choice.js";

/** @typedef {import("./clue-note.js").ClueNote} ClueNote */

/**
 * The captain's one word and a number (F6). Until they choose one, it is that of the cards they pick out.
 * @param {{session: import("./screen.js").Step["session"], view: Pick<import("./screen.js").Step["view"], "numbers">,
 *   seat: string, note: ClueNote, onWrite: (changes: Partial<ClueNote>) => void}} props
 */
export function ClueForm({ session, view, seat, note, onWrite }) {
  const { word, numeral, meant } = note;
  const wanted = numeral || (meant.length ? String(meant.length) : "");
  const number = view.numbers.find((each) => String(each) === wanted);
  const [asked, setAsked] = useState(0);
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { rulings, refuses, firstToMend, submit } = useRulings(session, seat, [word]);

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (sending) return;
    setTried(true);
    setSending(true);
    const mend = () => form.current?.querySelector("input")?.focus();
    if (number !== undefined) await submit({ type: "give_clue", word, number, meant }, mend);
    else if ((await firstToMend()) >= 0) mend();
    else setAsked(asked + 1);
    setSending(false);
  }

  return h(
    "form",
    { class: "clue-form panel stack", ref: form, onSubmit },
    h(ClueInput, {
      label: t("field.your_clue"),
      value: word,
      ruling: rulings[0],
      refused: refuses(rulings[0]),
      missing: tried && !word.trim(),
      locked: sending && !session.connected,
      onText: (text) => onWrite({ word: text }),
    }),
    h(
      "div",
      { class: "actions" },
      h(NumberChoice, {
        numbers: view.numbers,
        value: number,
        asked,
        onChange: (chosen) => onWrite({ numeral: String(chosen) }),
      }),
      h(Button, { kind: "primary", type: "submit", icon: "send", disabled: sending }, t("field.send_clue")),
    ),
  );
}
