// The input for a clue, with the judge's ruling under it.

import { sentences, t } from "../lib/text.js";
import { Button } from "../ui/button.js";
import { directionFor } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/note.js";
import { WordLanguage } from "../ui/word.js";
import { useContext, useEffect, useId, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * @typedef {object} ClueInputProps
 * @property {import("preact").ComponentChildren} label
 * @property {string} value
 * @property {import("../session/types.js").Ruling | null} ruling
 * @property {boolean} refused
 * @property {boolean} missing The writer tried to finish without it.
 * @property {boolean} [locked] The clue is waiting to be sent, so a change would not go with it.
 * @property {(text: string) => void} onText
 * @property {() => void} [onFocus]
 * @property {() => void} [onNext] What Enter does in place of sending the form.
 */

/** @param {ClueInputProps} props */
export function ClueInput({ label, value, ruling, refused, missing, locked, onText, onFocus, onNext }) {
  const id = useId();
  const lang = useContext(WordLanguage);
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));

  // A phone scrolls just the input clear of its keyboard; the words above and the ruling below matter too.
  useEffect(() => {
    const keepInView = () => {
      if (row.current?.contains(document.activeElement)) row.current.scrollIntoView({ block: "nearest" });
    };
    keepInView();
    visualViewport?.addEventListener("resize", keepInView);
    return () => visualViewport?.removeEventListener("resize", keepInView);
  }, [ruling]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter" || !onNext) return;
    event.preventDefault();
    onNext();
  }

  /** @param {string} word */
  function accept(word) {
    onText(word);
    row.current?.querySelector("input")?.focus();
  }

  const word = ruling?.suggestion;
  const sentence = ruling && t(ruling.reason, ruling.details);
  return h(
    "div",
    { class: "clue-input", ref: row },
    h("label", { for: id }, label),
    h("input", {
      id,
      type: "text",
      readOnly: locked,
      lang,
      dir: directionFor(value),
      value,
      maxLength: 40,
      placeholder: t("play.one_word"),
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: false,
      enterkeyhint: onNext ? "next" : "done",
      "aria-invalid": refused || missing,
      "aria-describedby": `${id}-ruling`,
      onInput: (event) => onText(event.currentTarget.value),
      onFocus: () => {
        row.current?.scrollIntoView({ block: "nearest" });
        onFocus?.();
      },
      onKeyDown,
    }),
    // It is there while empty too, so that a screen reader hears it fill.
    h(
      "div",
      { id: `${id}-ruling`, class: "ruling", role: "status" },
      missing && h(Note, { tone: "warning" }, t("judge.empty")),
      ruling?.verdict === "ok" && h(Icon, { name: "check", label: t(ruling.reason) }),
      ruling &&
        ruling.verdict !== "ok" &&
        h(
          Note,
          { tone: refused ? "bad" : "warning" },
          h("p", null, sentences(sentence, !refused && !word && t("play.may_keep"))),
          word && h(Button, { size: "small", onClick: () => accept(word) }, t("play.use_word", { word })),
        ),
    ),
  );
}
