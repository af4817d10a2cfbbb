import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { directionFor, Form, Trouble } from "../../ui/form.js";
import { useId, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/**
 * Where a list comes from: pasted text, or a file.
 * @param {{pasted: string, setPasted: (text: string) => void, busy: boolean, problem: string,
 *   read: (source: Blob) => unknown}} props
 */
export function Source({ pasted, setPasted, busy, problem, read }) {
  const id = useId();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const pick = () => {
    const input = /** @type {HTMLInputElement} */ (picker.current);
    if (input.files?.[0]) read(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return h(
    Form,
    { onSubmit: () => read(new Blob([pasted])) },
    h(
      "div",
      { class: "control" },
      h("label", { for: id }, t("words.paste")),
      h("textarea", {
        id,
        rows: 6,
        dir: directionFor(pasted),
        value: pasted,
        placeholder: t("words.paste_example"),
        onInput: (/** @type {Event} */ event) =>
          setPasted(/** @type {HTMLTextAreaElement} */ (event.target).value),
      }),
    ),
    h(Trouble, { text: problem }),
    h(
      "div",
      { class: "button-grid" },
      h(
        Button,
        { kind: "primary", type: "submit", disabled: busy },
        t(busy ? "words.reading" : "words.preview"),
      ),
      h(
        Button,
        { icon: "upload", disabled: busy, onClick: () => picker.current?.click() },
        t("words.choose_file"),
      ),
    ),
    h("input", { type: "file", hidden: true, ref: picker, onChange: pick }),
    h("p", { class: "hint" }, t("words.limits")),
  );
}
