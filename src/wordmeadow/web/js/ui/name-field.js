import { t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { TextField } from "./form.js";

const LONGEST_NAME = 24;

/**
 * @param {Omit<Parameters<typeof TextField>[0], "label"> & {label?: string}} props
 *   With no label it asks for the player's own name.
 */
export function NameField({ label, input, ...props }) {
  const attributes = {
    maxlength: LONGEST_NAME,
    autocomplete: label ? "off" : "nickname",
    autocapitalize: "words",
    spellcheck: false,
    enterkeyhint: "go",
  };
  return h(TextField, { ...props, label: label ?? t("page.your_name"), input: { ...attributes, ...input } });
}
