// Controls of the Print page. Their sentences are in the catalogue, under `print.NAME`.

import { t } from "../lib/text.js";

/** @type {(from: number, to: number) => {value: number, label: string}[]} */
export const counting = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => ({ value: from + at, label: String(from + at) }));

/** @param {import("../session/kind.js").KitProps} props */
export function kitControls({ choices, onChange }) {
  return {
    /** @type {(name: string, options: import("../ui/form.js").Option[]) => import("../ui/form.js").ChoiceProps} */
    choice: (name, options) => ({
      label: t(`print.${name}`),
      options,
      value: choices[name],
      onChange: (value) => onChange({ [name]: value }),
    }),
    /** @param {string} name */
    toggle: (name) => ({
      label: t(`print.${name}`),
      on: Boolean(choices[name]),
      onChange: (/** @type {boolean} */ on) => onChange({ [name]: on }),
    }),
  };
}
