import { t } from "../../../lib/text.js";
import { typedWords } from "../../../play/companion/judge.js";
import { useKept } from "../../../play/companion/keeping.js";
import { Button } from "../../../ui/button.js";
import { directionFor, Form, Segments, Trouble } from "../../../ui/form.js";
import { useId } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";

/** @param {{problem: string, onStart: (setup: {size: number, words: string[]}) => unknown}} props */
export function FieldSetup({ problem, onStart }) {
  /** @type {ReturnType<typeof useKept<{size: number, typed: string}>>} */
  const [kept, keep] = useKept("field-setup");
  const { size = 3, typed = "" } = kept ?? {};
  return h(
    CardsSetup,
    {
      problem,
      deal: t("companion.deal"),
      typed,
      onType: (text) => keep({ size, typed: text }),
      onStart: (words) => onStart({ size, words }),
    },
    h(Segments, {
      label: t("print.size"),
      hint: t("companion.layout", { size }),
      options: [3, 5].map((value) => ({ value, label: t("print.size_of", { size: value }) })),
      value: size,
      onChange: (value) => keep({ size: value, typed }),
    }),
  );
}

/**
 * The words on the table, after the game's own choices.
 * @param {{problem: string, deal: string, typed: string, onType: (typed: string) => void,
 *   onStart: (words: string[]) => unknown, children?: import("preact").ComponentChildren}} props
 *   `deal` is the button's label.
 */
export function CardsSetup({ problem, deal, typed, onType, onStart, children }) {
  const id = useId();
  return h(
    Form,
    { class: "panel stack", onSubmit: () => onStart(typedWords(typed)) },
    children,
    h(
      "div",
      { class: "control" },
      h("label", { for: id }, t("companion.words")),
      h("textarea", {
        id,
        rows: 3,
        dir: directionFor(typed),
        value: typed,
        maxLength: 1100,
        autocapitalize: "none",
        "aria-describedby": `${id}-hint`,
        onInput: (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) =>
          onType(event.currentTarget.value),
      }),
      h("p", { id: `${id}-hint`, class: "hint" }, t("companion.words_hint")),
    ),
    h(Trouble, { text: problem }),
    h(Button, { kind: "primary", size: "large", icon: "key", type: "submit" }, deal),
  );
}
