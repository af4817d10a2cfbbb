// The judge's opinion on a clue that the table disputes (B3).

import { call, worded } from "../../lib/api.js";
import { usualLanguage } from "../../lib/decks.js";
import { useKept } from "../../lib/kept.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, TextField, Trouble } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
import { Note } from "../../ui/note.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {{name: string, maxlength: number, many?: boolean, value?: string}} Box For a word, or `many`. */
/** @typedef {{game: string, size?: number, clue?: string, rows: Box[][]}} Dispute `rows` ask for the cards' words. */

const TONES = /** @type {const} */ ({ ok: "good", doubtful: "warning", illegal: "bad", unjudged: "info" });

/**
 * Words typed with commas or new lines between them, or failing those, with spaces.
 * @param {string} text
 */
export const typedWords = (text) =>
  text
    .split(/[,;\n、，،]/.test(text.trim()) ? /[,;\n、，،]/ : /\s/)
    .map((word) => word.trim())
    .filter(Boolean);

/** @param {Dispute & {onClose: () => void}} props */
export function Judge({ game, size, clue = "", rows, onClose }) {
  const boxes = rows.flat();
  const [typed, setTyped] = useState(
    /** @type {Record<string, string>} */ ({
      clue,
      ...Object.fromEntries(boxes.map(({ name, value = "" }) => [name, value])),
    }),
  );
  const [ruled, setRuled] = useState(
    /** @type {{on: object, ruling: import("../../session/types.js").Ruling} | null} */ (null),
  );
  const { run, busy, problem } = useTask();
  /** @type {ReturnType<typeof useKept<string>>} */
  const [chosen, choose] = useKept("companion.language");
  const language = chosen ?? usualLanguage();
  const ruling = ruled?.on === typed ? ruled.ruling : null;

  /** @type {(box: Box) => import("preact").ComponentChild} */
  const input = ({ name, maxlength }) =>
    h(TextField, {
      label: t(`companion.judge_${name}`),
      value: typed[name],
      onInput: (text) => setTyped({ ...typed, [name]: text }),
      input: { maxlength, autocapitalize: "none", spellcheck: false },
    });

  const words = boxes.flatMap(({ name, many }) => (many ? typedWords(typed[name]) : typed[name]));
  const onSubmit = () =>
    run(async () => {
      const dispute = { game, size, clue: typed.clue, words, language };
      setRuled({ on: typed, ruling: await call("POST", "api/companion/judge", dispute) });
    });

  return h(
    Dialog,
    { title: t("companion.judge"), onClose },
    h(
      Form,
      { onSubmit },
      input({ name: "clue", maxlength: 40 }),
      rows.map((row) =>
        row.length > 1 ? h("div", { class: "companion-pair" }, row.map(input)) : row.map(input),
      ),
      h(Button, { kind: "primary", type: "submit", disabled: busy }, t("companion.judge_ask")),
      h(Trouble, { text: problem }),
      h(
        "div",
        { role: "status" },
        ruling &&
          h(
            Note,
            { tone: TONES[ruling.verdict] },
            h("b", null, t(`companion.verdict_${ruling.verdict}`)),
            ` ${worded(ruling)}`,
          ),
      ),
      h("p", { class: "hint" }, t("companion.judge_hint")),
      h(LanguageSelect, {
        value: language,
        onChange: (value) => {
          choose(value);
          setRuled(null);
        },
      }),
    ),
  );
}
