// The judge's opinion on a clue that the table disputes (B3).

import { call, worded } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, TextField, Trouble } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {{game: "clover" | "field", size?: number, clue?: string, showing?: string[]}} Dispute */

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
export function Judge({ game, size, clue = "", showing = [], onClose }) {
  const [typed, setTyped] = useState({
    clue,
    first: "",
    second: "",
    others: "",
    showing: showing.join(", "),
  });
  const [ruled, setRuled] = useState(
    /** @type {{on: object, ruling: import("../../session/types.js").Ruling} | null} */ (null),
  );
  const { run, busy, problem } = useTask();
  const ruling = ruled?.on === typed ? ruled.ruling : null;

  /** @type {(name: keyof typeof typed, maxlength: number) => import("preact").ComponentChild} */
  const field = (name, maxlength) =>
    h(TextField, {
      label: t(`companion.judge_${name}`),
      value: typed[name],
      onInput: (text) => setTyped({ ...typed, [name]: text }),
      input: { maxlength, autocapitalize: "none", spellcheck: false },
    });

  const words =
    game === "field" ? typedWords(typed.showing) : [typed.first, typed.second, ...typedWords(typed.others)];
  const onSubmit = () =>
    run(async () => {
      const dispute = { game, size, clue: typed.clue, words };
      setRuled({ on: typed, ruling: await call("POST", "api/companion/judge", dispute) });
    });

  return h(
    Dialog,
    { title: t("companion.judge"), onClose },
    h(
      Form,
      { onSubmit },
      field("clue", 40),
      game === "field"
        ? field("showing", 1100)
        : [
            h("div", { class: "companion-pair" }, field("first", 40), field("second", 40)),
            field("others", 260),
          ],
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
    ),
  );
}
