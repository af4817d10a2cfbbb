// What the table enters in a turn of Field, and the captains' look at the key.

import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Form, TextField } from "../../../ui/form.js";
import { useState } from "../../../vendor/hooks.js";
import { Fragment, h } from "../../../vendor/preact.js";
import { HoldForKey } from "../captain.js";
import { FieldGrid } from "../grid.js";
import { NumberChoice } from "../number-choice.js";

/** @typedef {import("../../../session/protocol.js").FieldView} FieldView */
/** @typedef {{view: Pick<FieldView, "numbers" | "words" | "may_stop">, take: (step: object) => unknown}} Props */

/** @param {Props} props */
export function ClueEntry({ view, take }) {
  const [word, setWord] = useState("");
  const [number, setNumber] = useState(/** @type {FieldView["numbers"][number] | undefined} */ (undefined));
  const [asked, setAsked] = useState(0);
  const onSubmit = () => (number === undefined ? setAsked(asked + 1) : take({ type: "give", word, number }));
  return h(
    Form,
    { class: "panel stack", onSubmit },
    h(TextField, {
      label: t("companion.judge_clue"),
      value: word,
      onInput: setWord,
      input: { maxlength: 40, autocapitalize: "none", spellcheck: false },
    }),
    h("p", { class: "hint centred", "aria-hidden": true }, t("field.how_many")),
    h(NumberChoice, { numbers: view.numbers, value: number, asked, onChange: setNumber }),
    h(Button, { kind: "primary", type: "submit" }, t("companion.note_clue")),
  );
}

/** @param {Props & {chosen: number | null}} props */
export function GuessEntry({ view, take, chosen }) {
  return h(
    "div",
    { class: "actions" },
    h(
      Button,
      { kind: "primary", disabled: chosen === null, onClick: () => take({ type: "reveal", card: chosen }) },
      chosen === null ? t("companion.pick") : t("field.reveal", { word: view.words[chosen] }),
    ),
    h(Button, { disabled: !view.may_stop, onClick: () => take({ type: "stop" }) }, t("field.stop")),
  );
}

/** @param {{view: FieldView, roles: import("../role.js").Role[]}} props */
export const CaptainsKey = ({ view, roles }) =>
  h(HeldKey, {
    label: t("companion.key"),
    title: t("companion.key_title"),
    hint: t("companion.key_hint"),
    draw: (shown) =>
      h(FieldGrid, { words: view.words, revealed: view.revealed, roles: shown ? roles : null }),
  });

/**
 * A key that is on the page only while its owner holds the button (F3, F20).
 * @param {{label: string, title: string, hint: string, draw: (shown: boolean) => import("preact").ComponentChild}} props
 */
export function HeldKey({ label, title, hint, draw }) {
  const [open, setOpen] = useState(false);
  const [peeking, setPeeking] = useState(false);
  const onClose = () => {
    setPeeking(false);
    setOpen(false);
  };
  return h(
    Fragment,
    null,
    h(Button, { kind: "sunny", icon: "key", onClick: () => setOpen(true) }, label),
    open &&
      h(
        Dialog,
        { title, onClose },
        h("p", { class: "hint" }, hint),
        draw(peeking),
        h(HoldForKey, { peeking, onPeek: setPeeking, onDone: onClose }),
      ),
  );
}
